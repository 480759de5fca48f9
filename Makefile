# Every target sets up what it needs in .venv. EXTRAS=dev,photos,embeddings tests the extras too.
PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= dev
BIN := $(VENV)/bin

.PHONY: install run demo test check

install: $(VENV)/installed

run: install
	$(BIN)/mathmark run

demo: install
	$(BIN)/mathmark demo

test: $(VENV)/installed-$(EXTRAS)
	$(BIN)/pytest -n auto --dist worksteal

check: $(VENV)/installed-$(EXTRAS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@# Rank C is at most 20 decision points in a function, counting `and` and `or`.
	$(BIN)/xenon --max-absolute C bot evaluator importers benchmarks

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Mathmark needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e .
	@touch $@

$(VENV)/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e '.[$*]'
	@touch $@
