PYTHON ?= python3
JOBS ?= 2
BIN := .venv/bin

.PHONY: run test test-python test-javascript test-serverless lint generate dist bench browser engine

run: .venv/.run
	$(BIN)/roundcall serve $(ARGS)

# The tests start the service many times, so it is compiled once beforehand.
test: .venv/.dev engine browser
	$(BIN)/python -m compileall -q service clients/python
	$(MAKE) --jobs=$(JOBS) --keep-going test-javascript test-python test-serverless

test-python:
	$(BIN)/pytest --quiet

test-javascript:
	node --test --test-concurrency=2 $$(find tests -name '*.test.mjs' -not -path 'tests/serverless/*' | sort)

test-serverless:
	node --test tests/serverless/*.test.mjs

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	for project in $$(find clients -name tsconfig.json); do npx tsc -p $$project || exit 1; done

# Rewrites the committed files that are made from others. Tests fail while one is stale.
generate: .venv/.dev node_modules/.installed
	$(BIN)/python -m roundcall.api.openapi >openapi.yaml
	npx openapi-typescript openapi.yaml --default-non-nullable=false --root-types \
		--root-types-no-schema-prefix -o clients/js/types.d.ts
	$(BIN)/python clients/python/generate_types.py
	node clients/roll20/build.mjs
	$(BIN)/python -X utf8 docs/generate_reference.py >docs/api/reference.md

# The screen, the Foundry module and the Roll20 scripts, for a static host. URL is where they will be:
# make dist URL=https://example.org/roundcall/ [SERVICE=https://initiative.example.org]
dist: engine
	$(BIN)/python -m clients.dist --url "$(URL)" --service "$(SERVICE)"

engine: .venv/.engine node_modules/.installed

bench: .venv/.dev engine browser
	$(BIN)/python -m tests.benchmark
	node tests/benchmark/taps.mjs
	node tests/benchmark/screen.mjs
	node tests/benchmark/engine.mjs

browser: node_modules/.installed
	@$(call install-browser,$$CHROMIUM,chromium-headless-shell,chromium chromium-browser,chromium-headless-shell)
	@$(call install-browser,$$FIREFOX,firefox-esr,firefox,firefox)

# Takes a browser's variable, Debian's package, other programs that will do, and Playwright's name for it.
# Debian's is installed when run as root. Playwright's own is the last resort.
install-browser = if [ -n "$(1)" ] || command -v $(2) >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then \
		apt-get update -qq && apt-get install -qq --yes $(2); \
	else $(foreach other,$(3),command -v $(other) >/dev/null ||) npx playwright-core install $(4); fi

.venv/.run: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

.venv/.dev: .venv/.run requirements-dev.lock
	$(BIN)/pip install --quiet --requirement requirements-dev.lock
	touch $@

# The service's packages for Pyodide's Python, which package.json fixes.
.venv/.engine: .venv/.run clients/engine/requirements.txt
	rm -rf .venv/engine-packages
	$(BIN)/pip install --quiet --target .venv/engine-packages --no-compile --only-binary :all: \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform manylinux2014_x86_64 \
		--requirement clients/engine/requirements.txt --constraint requirements.lock
	touch $@

node_modules/.installed: package-lock.json
	npm ci
	touch $@
