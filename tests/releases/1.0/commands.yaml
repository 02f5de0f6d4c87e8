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
make:
  default: run
  variables: [PYTHON]
  targets: [run, admin, test, lint, demo]
  take ARGS: [run, test, demo]
python -m: [poker.rules.equity.generated, trumps_client.__main__]
