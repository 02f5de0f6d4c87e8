PYTHON ?= python3
BIN := .venv/bin
# Browser tests spend much of their time waiting, so three suit two cores.
WORKERS ?= 3
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test lint scripts demo admin

run: .venv/runtime
	$(BIN)/python manage.py serve $(ARGS)

admin: .venv/runtime
	$(BIN)/python manage.py createsuperuser

test: .venv/everything
	$(BIN)/pytest --numprocesses $(WORKERS) --dist loadfile \
		--no-loadscope-reorder $(ARGS)

lint: .venv/everything
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=client/src $(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

scripts: node_modules/.package-lock.json
	npm run --silent check

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

demo: .venv/client
	$(BIN)/trumps demo $(ARGS)

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.txt pyproject.toml | .venv/pyvenv.cfg
	@echo "Installing the packages that the site needs..."
	$(PIP) --constraint requirements.txt --editable .
	@touch $@

.venv/everything: requirements.txt | .venv/pyvenv.cfg
	$(PIP) --requirement requirements.txt
	@touch $@

.venv/client: requirements.txt client/pyproject.toml | .venv/pyvenv.cfg
	$(PIP) --constraint requirements.txt --editable ./client
	@touch $@
