PYTHON ?= python3
VENV ?= .venv
PY := $(VENV)/bin/python

.PHONY: run dev quick test lint bench soak animation

run: $(VENV)/app.done
	$(PY) -m bingo.server.launcher $(FLAGS)

dev: $(VENV)/dev.done
	$(PY) -m bingo.server.launcher --server.fileWatcherType auto --server.runOnSave true \
		--server.folderWatchList $(CURDIR)/bingo --client.showErrorDetails full $(FLAGS)

quick: $(VENV)/dev.done
	$(PY) -m pytest -q -n 2 -m "not slow" bingo tests/library tests/pages tests/server

test: $(VENV)/dev.done
	$(PY) -m pytest -q

lint: $(VENV)/dev.done node_modules
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy
	node_modules/.bin/biome ci --error-on-warnings

bench: $(VENV)/dev.done
	$(PY) -m benchmarks.library
	$(PY) -m benchmarks.browser
	$(PY) -m benchmarks.load

soak: $(VENV)/dev.done
	$(PY) -m benchmarks.soak

animation: $(VENV)/dev.done
	$(PY) -m docs.animate

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

$(VENV)/app.done: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bingo Lab needs Python 3.11 or newer. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(PY) -m pip install -q -r requirements.txt
	@touch $@

$(VENV)/dev.done: $(VENV)/app.done requirements-dev.txt
	$(PY) -m pip install -q -r requirements-dev.txt
	@touch $@
