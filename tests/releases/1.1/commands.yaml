scripts: [cardsite, trumps]
cardsite:
  backup:
    requires: ''
    positions: [1]
  check: {}
  createsuperuser:
    requires: ''
    positions: []
    --username: {takes a value: true}
    --noinput: {takes a value: false, default: true}
    --no-input: {takes a value: false, default: true}
    --database: {takes a value: true, default: default}
  import_sqlite:
    requires: '1'
    positions: [1]
  migrate: {}
  prune:
    requires: ''
    positions: []
  restore:
    requires: '1'
    positions: [1]
  runserver: {}
  serve:
    requires: ''
    positions: []
    --host: {takes a value: true, default: 127.0.0.1}
    --port: {takes a value: true, default: 4000}
    --workers: {takes a value: true}
trumps:
  demo:
    requires: ''
    --url: {takes a value: true, default: 'http://localhost:4000', envvar: TRUMPS_URL}
  play:
    requires: ''
    --url: {takes a value: true, default: 'http://localhost:4000', envvar: TRUMPS_URL}
    --new: {takes a value: false}
  arena:
    requires: file
    file: {takes a value: true}
    --against: {takes a value: true, default: hard}
    --deals: {takes a value: true, default: 500}
    --seed: {takes a value: true, default: '0'}
    --pack: {takes a value: true, default: Heroes}
    --round-limit: {takes a value: true, default: 30}
    --url: {takes a value: true, default: 'http://localhost:4000', envvar: TRUMPS_URL}
    --player-id: {takes a value: true, envvar: TRUMPS_PLAYER_ID}
  rate:
    requires: file
    file: {takes a value: true}
    --against: {takes a value: true, default: hard}
    --games: {takes a value: true, default: 20}
    --url: {takes a value: true, default: 'http://localhost:4000', envvar: TRUMPS_URL}
    --player-id: {takes a value: true, envvar: TRUMPS_PLAYER_ID}
  serve:
    requires: file
    file: {takes a value: true}
    --join: {takes a value: true}
    --url: {takes a value: true, envvar: TRUMPS_URL}
    --player-id: {takes a value: true, envvar: TRUMPS_PLAYER_ID}
make:
  default: run
  variables: [PYTHON, WORKERS]
  targets: [run, admin, test, lint, scripts, demo]
  take ARGS: [run, test, demo]
python -m: [poker.rules.equity.generated, trumps_client.__main__]
