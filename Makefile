PYTHON ?= python3
VENV ?= .venv
PY := $(VENV)/bin/python

.PHONY: run test lint bench soak

run: $(VENV)/app.done
	$(PY) -m bingo.server.launcher $(FLAGS)

test: $(VENV)/dev.done
	$(PY) -m pytest -q

lint: $(VENV)/dev.done
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy

bench: $(VENV)/dev.done
	$(PY) -m benchmarks.library
	$(PY) -m benchmarks.browser
	$(PY) -m benchmarks.load

soak: $(VENV)/dev.done
	$(PY) -m benchmarks.soak

$(VENV)/app.done: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bingo Lab needs Python 3.11 or newer. Try: make run PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(PY) -m pip install -q -r requirements.txt
	@touch $@

$(VENV)/dev.done: $(VENV)/app.done requirements-dev.txt
	$(PY) -m pip install -q -r requirements-dev.txt
	@touch $@
