sessions:
  guest:
    cookie: sessionid
    holds: {_auth_user_id: 9d99b5bd-6c6a-463f-880e-4a02a620c407, _auth_user_backend: cardsite.players.backends.NoPasswordBackend,
      _auth_user_hash: 97ece2672de339016bb42a9e37e080c84cc5d635b341e79f1fb809a80ec011b4,
      player_id_hash: null}
    data: .eJxVj0sOgkAQRO_C2iE9H-bj0gMYb0B6eppAJGhmIMYY7y5EFrquqldVr6rFZe7bpXBuh1Qdq5BCiE1MwpJFYazuhPfAwiAotArIgKsOv7GIdOVpyxLmVIaZ6_uIT86l3qVSn28XLOVxy-m0u_8QPZZ-63ZMrKxTibUOIG2MRmFg7Rg8kDdETbK6idpIdqGTXfQQcJ1HIGU0K_TbvF7ZmdMyju8PlBVJ_g:1xh8Oe:TuujfEjpjZQng3MZ5XrPb-ATM02ZMImaVz8Q_srw-uE
    player: {id: 9d99b5bd-6c6a-463f-880e-4a02a620c407, username: null, nickname: Keen
        Otter, password: '!NnRtYew4xZ1yzuLwcZutqET3XbTuWFFFS0NP0QaC', player_id_hash: null,
      is_staff: false}
  password:
    cookie: sessionid
    holds: {_auth_user_id: 0f400045-1158-4fb0-bcc0-49d54d4c1b4f, _auth_user_backend: django.contrib.auth.backends.ModelBackend,
      _auth_user_hash: 7c108feebbb8b27ac931d68558b3291546c50c188d9de3f6437cf53e9a353f0d}
    data: .eJxVzLsOwjAMheF3yUwjp7HbhJGdZ6hiO6EF1Eq9TIh3h0odYD7_d16mS9vad9uS525QczZQEACQKucoVFgYKhaBCqMSKopjLOb0yzjJI4-71Xsab5OVaVznge2e2GNd7HXS_Lwc7d9Bn5b-q1txEErOzBy4bpNE77QJRIF9HR1hIwTiQtCo2ZcGfSuFfI7Jky-g5v0BwDpA3Q:1xh8Of:RzWr9TkTIQeqbqTTuoohVwV0vX0nAlPw0b_KyYcQTQU
    player: {id: 0f400045-1158-4fb0-bcc0-49d54d4c1b4f, username: player11, nickname: '',
      password: md5$23xgFJTalGRzLe3oBTLGJg$fcead25b87509aa5d8d6f41b4963aeec, player_id_hash: null,
      is_staff: true}
  playerID:
    cookie: sessionid
    holds: {_auth_user_id: 14322770-9b12-4e0d-8b96-1fab0cb0580a, _auth_user_backend: cardsite.players.backends.NoPasswordBackend,
      _auth_user_hash: b2c4ee1c795ed7ac9d1bd1ab7aa58ebff742e5ee10671126629c2077ff784b3e,
      player_id_hash: 2e3706c530315e87aad83c8c7408cb4ece0f98b0575c470291f774a45abfb170}
    data: .eJxVj11KA0EQhO-yz-7SPX8946MHEG-wdPf0sEExYSdBQvDujhhBn6u-r6jbtPLlvK2Xbvt6qNPjhME7RwRzEXRzMKhzlpJmbCygAjEDTw9_MWF9tfdvVnmv_XC25fTGV9v7co_68nx84d4_jnt9urf_KTbu2-DFaTBDpRKtEmupKBVZiDlmk9YoOIujAYkQXUquqAOiEeQg3ob0Z3lc-XU68wRJoweP0fJQ1ew1KwXIKsHUoJU8flHUQOAKNqLAIbI0QYLp8wt05lpY:1xh8Of:bttJlNyHWvswyv3_2GtBcXpk8N_BdCzuru1Z0Q0EnyQ
    player: {id: 14322770-9b12-4e0d-8b96-1fab0cb0580a, username: bot, nickname: '',
      password: '!qwRCaHqatX2VWh1bv7uEzPqn3Znj3VtuyaA0fPU3', player_id_hash: 2e3706c530315e87aad83c8c7408cb4ece0f98b0575c470291f774a45abfb170,
      is_staff: false}
idempotency key: {key: kept, fingerprint: 47b0e73530ca55d506fa9bea6014f2217049e6174317e10295cba03c37ee5cd8,
  status: 201, body: '{"cards":[{"id":"4f7563f8-93f8-4542-9c89-a77316d5e865","name":"Beast","strength":29,"skill":23,"size":6.3,"popularity":4.6}]}'}
