PYTHON ?= python3
BIN := .venv/bin
# Real pins and the keypad need the `pi` extra, which needs a compiler; a laptop does without.
EXTRAS := $(shell grep -qs "Raspberry Pi" /proc/device-tree/model && echo "[pi]")

.PHONY: run test bench dress lint pictures

run: .venv/.run
	$(BIN)/buzzbox play $(ARGS)

test: .venv/.dev
	@$(PYTHON) tests/rigs/system.py
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder $(ARGS)

bench: .venv/.dev
	@$(PYTHON) tests/rigs/system.py
	$(BIN)/python -m tests.bench $(if $(QUICK),--quick)

dress: .venv/.dev
	@$(PYTHON) tests/rigs/system.py dress
	$(BIN)/python -m tests.dress

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: .venv/.dev
	$(BIN)/python -m tests.rigs.readme_pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Buzzbox needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) tests/rigs/system.py venv
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(if $(EXTRAS),@$(PYTHON) tests/rigs/system.py compiler)
	$(BIN)/pip install --quiet --editable '.$(EXTRAS)'
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	@$(PYTHON) tests/rigs/system.py compiler
	$(BIN)/pip install --quiet --editable '.[dev,pi]'
	@touch $@ .venv/.run
