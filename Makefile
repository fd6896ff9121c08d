# The interpreter that makes the virtual environment.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist load --maxschedchunk 1

.PHONY: play site test quick engines soak screenshots lint catalogues cases bench wheel setup chromium requirements

play: site
	$(BIN)/python -m launcher --site dist $(ARGS)

site: setup
	$(BIN)/python -m tools.site

test:
	@$(MAKE) --no-print-directory --jobs 2 lint site chromium
	$(PYTEST) $(or $(ARGS),--every-fault)

quick: lint
	$(PYTEST) --ignore-glob 'e2e/*' $(ARGS)

engines: setup
	$(BIN)/pytest e2e/engines $(ARGS)

soak: setup chromium
	STEPS=5000 $(BIN)/pytest e2e/test_random_player.py $(ARGS)

screenshots: site chromium
	$(BIN)/python -m e2e.touring $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

catalogues: setup
	$(BIN)/python -m tools.catalogues $(ARGS)

cases: setup
	@test -n "$(FILE)" || { echo "Name a file of cases: make cases FILE=path" >&2; exit 2; }
	@$(BIN)/python -m tools.cases "$(FILE)"

bench: site chromium
	@$(BIN)/python -m tools.bench $(ONLY)

wheel: setup
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir build/wheel .
	@ls build/wheel/*.whl

setup: .venv/.installed node_modules/.package-lock.json

chromium: setup
	@$(BIN)/python -m tools.browser.chromium

requirements:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Stacked needs Python 3.11 or later, as '$(PYTHON)'. Get it from https://www.python.org," >&2; \
	  echo "or name one that you have: make play PYTHON=python3.12" >&2; exit 1; }
	@{ node -e 'process.exit(+(parseInt(process.versions.node) < 20))' && command -v npm; } >/dev/null 2>&1 || { \
	  echo "Stacked needs Node 20 or later, with npm. Get it from https://nodejs.org." >&2; exit 1; }

.venv/.installed: requirements-dev.txt | requirements
	@$(PYTHON) -m venv .venv || { \
	  echo "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2; exit 1; }
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

node_modules/.package-lock.json: package-lock.json | requirements
	npm ci --include=dev
