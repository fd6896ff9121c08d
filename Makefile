PYTHON := .venv/bin/python

.PHONY: setup
setup: .venv/.installed node_modules/.installed

.venv/.installed: requirements-dev.txt
	python3 -m venv .venv
	$(PYTHON) -m pip install --quiet -r $<
	touch $@

node_modules/.installed: package-lock.json
	npm ci
	touch $@
