PYTHON ?= python3
BIN := .venv/bin
CONDA := $(shell command -v micromamba || command -v mamba || command -v conda)
HAS_LEAN := $(shell command -v lean || test ! -x "$${ELAN_HOME:-$$HOME/.elan}/bin/lean" || echo elan)
# Outside the checkout, since conda-forge's Lean cannot compile C from a path with a space in it.
LEAN_HOME ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tender/lean-4.33.0

.PHONY: setup demo lint test

# Tender looks in .venv/lean when there is no `lean` on PATH.
setup: .venv/installed $(if $(HAS_LEAN),,.venv/lean/bin/lean)

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

.venv/lean/bin/lean: | .venv/installed
	@test -n "$(CONDA)" || { echo "Lean was not found. Install Lean 4.33.0 with elan," \
	  "or install micromamba so that make can get it from conda-forge." >&2; exit 2; }
	test -x "$(LEAN_HOME)/bin/lean" || "$(CONDA)" create --yes --quiet --prefix "$(LEAN_HOME)" \
	  --override-channels --channel conda-forge lean4=4.33.0
	ln -sfn "$(LEAN_HOME)" .venv/lean

demo: setup
	$(BIN)/tender suggest examples/Tour.lean --top 2
	@mkdir -p build && cp examples/Tour.lean build/Tour.lean
	$(BIN)/tender suggest build/Tour.lean:8 --apply 1
	@diff -u examples/Tour.lean build/Tour.lean || true

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/pytest
