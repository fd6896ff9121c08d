PYTHON := .venv/bin/python

.PHONY: setup site
setup: .venv/.installed node_modules/.package-lock.json

site: setup
	$(PYTHON) -m tools.site

.venv/.installed: requirements-dev.txt
	python3 -m venv .venv
	$(PYTHON) -m pip install --quiet -r $<
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
