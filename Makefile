BIN := .venv/bin
UV := $(shell command -v uv || echo .tools/bin/uv)

.PHONY: serve test test-webkit test-lan setup lint browsers pins bench

serve: setup
	$(BIN)/tableside serve

test: lint browsers
	$(BIN)/pytest -n 2 --dist loadfile

bench: browsers
	$(BIN)/python -m benchmarks.speed $(if $(AGAINST),--against $(AGAINST))
	$(BIN)/python -m benchmarks.phones

test-webkit: setup
	$(BIN)/python tools/browsers.py webkit
	xvfb-run --auto-servernum $(BIN)/pytest -m webkit

test-lan: browsers
	$(BIN)/pytest -m lan

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci
	npx tsc

setup: .venv/.installed node_modules/.package-lock.json

browsers: setup
	$(BIN)/python tools/browsers.py

pins: | $(UV)
	$(UV) pip compile pyproject.toml --group dev --universal --python-version 3.13 \
		--no-header --no-annotate --quiet -o requirements.txt

.venv/.installed: requirements.txt pyproject.toml | $(UV)
	test -d .venv || $(UV) venv --python 3.13 .venv
	$(UV) pip install --quiet --python .venv -r requirements.txt -e .
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci

# Run from the root folder, where pyenv does not insist on this project's Python 3.13.
.tools/bin/uv:
	cd / && python3 -m venv "$(CURDIR)/.tools"
	.tools/bin/pip install --quiet uv==0.13.15
