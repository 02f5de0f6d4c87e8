sessions:
  guest:
    cookie: sessionid
    holds: {_auth_user_id: 878dc7fc-0f39-4bd8-a85e-41d3299f21b7, _auth_user_backend: cardsite.players.backends.NoPasswordBackend,
      _auth_user_hash: ce0c1d0d8df12496894afb23225f821e547cb00939365e7e201561cd0d3b3d06,
      player_id_hash: null}
    data: .eJxVj0sKwkAQRO-StRPm_3HpAcQbhJ7pHhIMUWYSRMS7m2AWuq56r6hX08Ey991SqXQDNsfGO4_J5cR4VoHpiJ6BN8S0QCVDyFJE1xx-sQjpStPGJihYh5na-whPKrXdo9qebxeo9XEreNrbf4oear_xxJNAjh6zkDpYHzTkKJWUJnspyGiXIudBBWUNOZJcGCvSSqiokNtV-l1er-zOaRnH9we3uEnV:1xjCsm:Fr1UO6JwDpatA0GR72AflH7rn2eKVfSrpoZah1FhLwY
    player: {id: 878dc7fc-0f39-4bd8-a85e-41d3299f21b7, username: null, nickname: Sly
        Hare, password: '!97JoYCDJa45tA8QDwr5GKTVpoW6DveVBP76leaq5', player_id_hash: null,
      is_staff: false}
  password:
    cookie: sessionid
    holds: {_auth_user_id: 9cd20452-603d-4c4a-b0e5-3c4011ff633d, _auth_user_backend: django.contrib.auth.backends.ModelBackend,
      _auth_user_hash: 6ce60fe79f0db8847bfcec9886719dd692613455fa924463add5d917eafb8c8f}
    data: .eJxVzDkOwjAQheG7uMaWl_FGSc8ZIntmTAIokbJUiLtDpBRQv_97L9GVbe27beG5G0icRUayGryVQTuSgFBk1eylQ9DGtBacI3H6ZbXgg8fd0r2Mt0nhNK7zUNWeqGNd1HUifl6O9u-gL0v_1QE56MYxN001JYi1IWNOKUSTiUK2wTjwvpVsAYIrRJ6yiVxaTZiaeH8A0oNBYQ:1xjCsm:F8Kbyz-Zq7y8TvmvLPYc4iDJvUtKZ1Q_2OTVdwR9jr8
    player: {id: 9cd20452-603d-4c4a-b0e5-3c4011ff633d, username: player17, nickname: '',
      password: md5$3fCyyHIL0MG8ZoLZxEZyo6$adb8205124821069fba87190393ae852, player_id_hash: null,
      is_staff: true}
  playerID:
    cookie: sessionid
    holds: {_auth_user_id: dcc98f35-6c8d-49de-b387-9021669fe46e, _auth_user_backend: cardsite.players.backends.NoPasswordBackend,
      _auth_user_hash: 2e9ead924aefaf5711bd884f6a2bc4cf8abca217e82b7652086b9b38dcae2616,
      player_id_hash: c199168a7f0a47f618949bda63407e70e20c6e2fc38d0025d1d21ab0b2eb0a3e}
    data: .eJxVj1tOwzAQRfeSbxLZE2fs4ZMFIHYQzctKBaJV3ApVFXvHiCLB99xz7p3bsPLlvK2X5vt6sOFxMFUqdV5G1GJjIvNR5pJHChARqXpCHx7-YsL66u_frPJu7XD26fTGV9_bdD-16fn4wq19HHd7uqf_KTZuW-fBydkIEnvluuQYxUpJFRlEk9bCogwxewHJuEAoKNTXmbIDRuzSn-b-yq9TI1HEwrkGTrliLJRIjHFOIXsODkHRoWrXhACLRYPIEgRcAs8-fH4BKgBbZg:1xjCsm:9GHZu2xOe9UQwc3Qj6gBHkRzbuUxG2nqc0drTmzJPog
    player: {id: dcc98f35-6c8d-49de-b387-9021669fe46e, username: bot, nickname: '',
      password: '!y0yV8HNlKwkrWsAoC2VbPZmBb8tnkHi8ylFEgUhS', player_id_hash: c199168a7f0a47f618949bda63407e70e20c6e2fc38d0025d1d21ab0b2eb0a3e,
      is_staff: false}
idempotency key: {key: kept, fingerprint: 47b0e73530ca55d506fa9bea6014f2217049e6174317e10295cba03c37ee5cd8,
  status: 201, body: '{"cards":[{"id":"9143a172-eb73-4977-90f3-f6e29bd301b8","name":"Kitty
    Pryde","strength":5,"skill":19,"size":7.7,"popularity":1}]}'}
