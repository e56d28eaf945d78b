PYTHON ?= python3
BIN := .venv/bin
CONDA := $(shell command -v micromamba || command -v mamba || command -v conda)
HAS_LEAN := $(shell command -v lean || test ! -x "$${ELAN_HOME:-$$HOME/.elan}/bin/lean" || echo elan)
# Outside the checkout, since conda-forge's Lean cannot compile C from a path with a space in it.
LEAN_HOME ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tender/lean-4.33.0

EDITORS_HOME ?= $(dir $(LEAN_HOME))editors
CLIENT := client-vscode

.PHONY: setup demo lint test vsix test-editors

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

$(CLIENT)/node_modules/.package-lock.json: $(CLIENT)/package-lock.json
	cd $(CLIENT) && npm ci --ignore-scripts
	touch $@

vsix: .venv/installed $(CLIENT)/node_modules/.package-lock.json
	rm -rf $(CLIENT)/dist
	$(BIN)/python -m build --quiet --outdir $(CLIENT)/dist
	mkdir -p build
	cd $(CLIENT) && npm run --silent package -- --out ../build/tender.vsix

lint: setup $(CLIENT)/node_modules/.package-lock.json
	cd $(CLIENT) && npm run --silent lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/pytest --ignore tests/editors

.venv/editors/bin/code-server: | .venv/installed
	@test -n "$(CONDA)" || { echo "Install micromamba, so that make can get code-server" \
	  "and Neovim from conda-forge." >&2; exit 2; }
	test -x "$(EDITORS_HOME)/bin/code-server" || "$(CONDA)" create --yes --quiet \
	  --prefix "$(EDITORS_HOME)" --override-channels --channel conda-forge \
	  code-server=4.114 nvim=0.12
	ln -sfn "$(EDITORS_HOME)" .venv/editors

# Takes a `chromium` on PATH.
test-editors: setup vsix .venv/editors/bin/code-server
	$(BIN)/pytest tests/editors
