# `make` plans and generates the multipliers, builds the HQC library, checks it and times it.

PYTHON ?= python3
CFLAGS ?= -O2
BUILD ?= build
VENV ?= .venv
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
MAKEFLAGS += $(if $(KEM_IS_INNER),,--jobs=$(JOBS)) --no-print-directory

DIST ?= dist
CRATE = harness/bindings/rust
GF2FORGE = $(VENV)/bin/gf2forge
GF2FORGE_STAMP = $(BUILD)/generator.stamp
PYTEST = $(VENV)/bin/python -m pytest --numprocesses=$(JOBS) --dist=worksteal
GENERATOR_SOURCES := $(shell find generator templates plans -type f ! -name '*.pyc')

.PHONY: all test sweep lint lint-rust packages bench in-cache generated check-generated clean
.DELETE_ON_ERROR:

all: kem kat cycles

include harness/kem.mk

$(VENV)/installed: pyproject.toml
	@echo "setting up $(VENV)"
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "gf2forge needs Python 3.10 or later")'
	@$(PYTHON) -m venv $(VENV) || { echo "hint: on Debian and Ubuntu, install python3-venv" >&2; exit 1; }
	@$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# One after the other, so that two runs of pip never share the environment.
$(VENV)/with-test: $(VENV)/installed
$(VENV)/with-plot: $(VENV)/with-test
$(VENV)/with-lint: $(VENV)/with-plot
$(VENV)/with-test $(VENV)/with-plot $(VENV)/with-lint:
	@echo "installing the extra '$(@:$(VENV)/with-%=%)'"
	@$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check --editable '.[$(@:$(VENV)/with-%=%)]'
	@touch $@

$(GF2FORGE_STAMP): $(VENV)/installed $(GENERATOR_SOURCES)
	@mkdir -p $(@D)
	@touch $@

test: $(VENV)/with-test kem
	$(PYTEST)

sweep: $(VENV)/with-test kem
	$(PYTEST) -m sweep

lint: $(VENV)/with-lint
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy --strict
	$(VENV)/bin/lint-imports --no-cache

lint-rust: export GF2FORGE_HQC_EXPORT = --compact --isa portable
lint-rust: $(VENV)/installed
	cargo fmt --manifest-path $(CRATE)/Cargo.toml --check
	PYTHON=$(abspath $(VENV))/bin/python cargo clippy --manifest-path $(CRATE)/Cargo.toml \
		--target-dir $(BUILD)/cargo --all-targets -- --deny warnings

packages: python-package rust-package

.PHONY: python-package rust-package
python-package: $(VENV)/with-test
	$(VENV)/bin/python -m build --outdir $(DIST) harness/bindings/python

# From a copy, so that the checkout never has generated C that could go stale.
rust-package: $(VENV)/installed
	rm -rf $(BUILD)/crate && mkdir -p $(BUILD)/crate $(DIST)
	cp -R $(addprefix $(CRATE)/,Cargo.toml build.rs src tests) $(BUILD)/crate
	$(VENV)/bin/python harness/bindings/vendor.py $(BUILD)/crate/c
	cd $(BUILD)/crate && cargo package --quiet --allow-dirty --no-verify --target-dir target
	cp $(BUILD)/crate/target/package/*.crate $(DIST)

bench: $(VENV)/with-plot
	PEERS="$(PEERS)" $(VENV)/bin/python bench/run.py

in-cache: $(VENV)/installed
	@PYTHONPATH=bench $(VENV)/bin/python -m in_cache --work $(BUILD)/in-cache $(IN_CACHE)

generated: $(VENV)/installed
	@$(VENV)/bin/python -m gf2forge.shipped generated
	@$(VENV)/bin/python -m gf2forge.hqc.header harness/include/gf2forge-hqc.h
	@$(VENV)/bin/python -m gf2forge.mceliece.export harness/include/gf2forge-mceliece.h

check-generated: $(VENV)/installed
	@$(VENV)/bin/python -m gf2forge.shipped --check generated

clean:
	rm -rf $(BUILD)
