# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt

.PHONY: demo test lint docs bench simulate pins

demo: .venv/installed
	$(BIN)/forum-host demo

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed-dev
	$(BIN)/python -m tests.docs.tables

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

simulate: .venv/installed-dev
	$(BIN)/python -m tests.simulation $(ARGS)

# Takes the newest versions that pyproject.toml allows. Run it with the oldest supported Python.
pins:
	$(PYTHON) -m venv --clear .venv/pins
	.venv/pins/bin/pip install --quiet --editable '.[dev]'
	head -n 1 constraints.txt > .venv/pins/constraints.txt
	.venv/pins/bin/pip freeze --exclude-editable >> .venv/pins/constraints.txt
	mv .venv/pins/constraints.txt constraints.txt
	rm -r .venv/pins

.venv/installed: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/installed
