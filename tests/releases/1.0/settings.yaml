effects:
  CARDSITE_DATA_DIR: true
  DATABASE_URL: true
  CARDSITE_SECRET_KEY: true
  CARDSITE_ALLOWED_HOSTS: {localhost: 400, 127.0.0.1: 400, '[::1]': 400, cards.test: 200,
    other.test: 200}
  CARDSITE_HSTS_SECONDS: max-age=77; includeSubDomains; preload
  CARDSITE_DEBUG: true
  CARDSITE_NEW_PLAYERS_PER_HOUR: {allows: 1, waits: true}
  CARDSITE_UPLOADS_PER_HOUR: {allows: 2, waits: true}
  CARDSITE_EQUITY_JOBS_PER_MINUTE: {allows: 3, waits: true}
  CARDSITE_RESET_EMAILS_PER_HOUR: {allows: 4, waits: true}
  CARDSITE_EMAIL_FROM: dealer@cards.test
  CARDSITE_EMAIL_URL:
    /account/reset/: [csrfmiddlewaretoken, email]
    the link: [csrfmiddlewaretoken, new_password1, new_password2]
  CARDSITE_PROXIES:
    /ping by HTTP: 301
    /ready by HTTP: 200
    another address: 200
    secure cookies: [csrftoken, sessionid]
defaults:
  CARDSITE_DATA_DIR: [cardsite.sqlite3, secret-key]
  CARDSITE_SECRET_KEY: true
  CARDSITE_ALLOWED_HOSTS: {localhost: 200, 127.0.0.1: 200, '[::1]': 200, cards.test: 400,
    other.test: 400}
  CARDSITE_HSTS_SECONDS: max-age=3600; includeSubDomains; preload
  CARDSITE_EMAIL_URL: 404
  CARDSITE_EMAIL_FROM: cardsite@localhost
  CARDSITE_DEBUG: false
