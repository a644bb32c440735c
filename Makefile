PYTHON ?= python3
VENV ?= .venv
PY := $(VENV)/bin/python
SCRIPT_TESTS := node --test --test-reporter=spec tests/scripts/*.test.js
DECLARATIONS := bingo/frontend/core/messages.d.ts
SITE_SOURCES := $(shell find bingo -type f ! -name '*.pyc' ! -name '*.d.ts')

.DELETE_ON_ERROR:
.PHONY: run dev quick test lint site bench soak pictures lessons

run: $(VENV)/app.done
	$(PY) -m bingo.server.launcher $(FLAGS)

dev: $(VENV)/dev.done
	$(PY) -m bingo.server.launcher --server.fileWatcherType auto --server.runOnSave true \
		--server.folderWatchList $(CURDIR)/bingo --client.showErrorDetails full $(FLAGS)

quick: $(VENV)/dev.done node_modules
	$(SCRIPT_TESTS)
	$(PY) -m pytest -q -n auto -m "not slow" bingo tests/library tests/pages tests/server

test: $(VENV)/dev.done site
	$(SCRIPT_TESTS)
	$(PY) -m pytest -q -n auto

lint: $(VENV)/dev.done $(DECLARATIONS)
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

site: site/offline.js

bench: $(VENV)/dev.done site
	$(PY) -m benchmarks.library
	$(PY) -m benchmarks.making
	$(PY) -m benchmarks.lists
	$(PY) -m benchmarks.browser
	$(PY) -m benchmarks.load
	$(PY) -m benchmarks.site

soak: $(VENV)/dev.done
	$(PY) -m benchmarks.soak

pictures: $(VENV)/dev.done
	$(PY) -m docs.pictures

lessons: $(VENV)/dev.done
	$(PY) -m docs.lessons

# The scripts use the messages' types without importing them, so they are declared as globals.
$(DECLARATIONS): $(wildcard bingo/ui/messages/*.py) $(VENV)/dev.done node_modules
	$(PY) -m bingo.ui.messages.declarations | node_modules/.bin/json2ts --unreachableDefinitions \
		--bannerComment '// Generated from bingo/ui/messages/ by `make lint`.' | sed 's/^export //' > $@

site/offline.js: $(SITE_SOURCES) build/wheels node_modules
	$(PY) bingo/site/build.py build/wheels site

build/wheels: bingo/site/requirements.txt | $(VENV)/pyvenv.cfg
	rm -rf $@
	$(PY) -m pip install -q --no-deps --no-compile --only-binary :all: --ignore-requires-python \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform manylinux2014_x86_64 \
		--target $@ -r $<

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bingo Lab needs Python 3.11 or newer. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/app.done: requirements.txt | $(VENV)/pyvenv.cfg
	$(PY) -m pip install -q -r requirements.txt
	@touch $@

# uv installs these in seconds, where pip takes over a minute.
$(VENV)/dev.done: requirements.txt requirements-dev.txt | $(VENV)/pyvenv.cfg
	$(PY) -m pip install -q uv
	$(PY) -m uv pip install -q -r requirements.txt -r requirements-dev.txt
	@touch $@
