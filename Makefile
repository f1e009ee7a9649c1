PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
JS_TOOLS := @biomejs/biome@2.6.11 typescript@7.1.2
JS_BIN := $(VENV)/js/node_modules/.bin

.PHONY: kits test lint

kits: $(VENV)/has-cutsheet
	$(BIN)/cutsheet build

test: $(VENV)/has-test
	$(BIN)/pytest -n auto $(TESTS)

lint: $(VENV)/has-test $(VENV)/has-lint $(VENV)/js/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(JS_BIN)/biome ci --error-on-warnings
	$(JS_BIN)/tsc
	$(JS_BIN)/tsc --project tsconfig.strict.json

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/js/ready: Makefile | $(BIN)/pip
	npm install --prefix $(@D) --no-save --no-package-lock --ignore-scripts --no-audit $(JS_TOOLS)
	touch $@

$(VENV)/has-cutsheet: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@ $(VENV)/has-cutsheet
