PYTHON ?= python3
BIN := .venv/bin
VENDOR := controller/buzzbox/web/static/vendor
# Real pins and the keypad need the `pi` extra, which needs a compiler; a laptop does without.
EXTRAS := $(shell grep -qs "Raspberry Pi" /proc/device-tree/model && echo "[pi]")

.PHONY: run install image upgrade test arm bench soak dress dress-card lint web-files messages pictures

run: .venv/.run
	$(BIN)/buzzbox play $(ARGS)

install:
	@$(PYTHON) -B -m scripts.install

# make puts BASE and OUT in the environment, where a name with a space or a quote stays whole.
image:
	@$(PYTHON) -B -m scripts.image "$$BASE" "$$OUT"

upgrade: | $(BIN)/pip
	@$(BIN)/python -m scripts.upgrade "$$OUT"

test: .venv/.dev
	@$(PYTHON) tests/rigs/system.py
	@$(BIN)/python -m compileall -q controller tests/rigs  # or each box that a test starts might compile itself
	$(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

arm: .venv/.dev
	@$(PYTHON) tests/rigs/system.py arm
	$(BIN)/python -m tests.arm

bench: .venv/.dev
	@$(PYTHON) tests/rigs/system.py
	$(BIN)/python -m tests.bench $(if $(QUICK),--quick)

soak: .venv/.dev
	@$(PYTHON) tests/rigs/system.py
	$(BIN)/python -m tests.soak $(ARGS)

dress: .venv/.dev
	@$(PYTHON) tests/rigs/system.py dress
	$(BIN)/python -m tests.dress

dress-card: .venv/.dev
	@$(PYTHON) tests/rigs/system.py dress-card
	$(BIN)/python -m tests.dress_card $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/tsc
	node_modules/.bin/biome ci --error-on-warnings
	cmp node_modules/preact/dist/preact.mjs $(VENDOR)/preact.js

# They are committed, so that neither running nor installing the box needs Node.js.
web-files: .venv/.dev node_modules/.installed
	cp node_modules/preact/dist/preact.mjs $(VENDOR)/preact.js
	cp node_modules/preact/LICENSE $(VENDOR)/preact.LICENSE
	$(BIN)/python -m tests.rigs.wire_types

# The compiled catalogues are committed, so that running the box needs no gettext tools.
messages: .venv/.dev
	$(BIN)/python -m scripts.messages

pictures: .venv/.dev
	@$(PYTHON) tests/rigs/system.py
	$(BIN)/python -m tests.rigs.readme_pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Buzzbox needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) tests/rigs/system.py venv
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(if $(EXTRAS),@$(PYTHON) tests/rigs/system.py compiler)
	$(BIN)/pip install --quiet --editable '.$(EXTRAS)'
	@$(PYTHON) -B -m scripts.fonts
	@$(BIN)/python -m buzzbox.text
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	@$(PYTHON) tests/rigs/system.py compiler
	$(BIN)/pip install --quiet --editable '.[dev,pi]'
	@touch $@

node_modules/.installed: package.json
	@$(PYTHON) tests/rigs/system.py node
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@
