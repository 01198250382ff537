UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --frozen
# Many tests mostly wait, so there are more workers than cores. The whole sweeps need a core each.
WORKERS ?= $(if $(WHOLE_SWEEPS),auto,$(shell expr $$(getconf _NPROCESSORS_ONLN) + 2))
# Or every process that a test starts would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint format translations bench

demo: $(UV)
	$(RUN) --no-dev --extra demo --extra photos fifthcard demo

test: lint
	$(RUN) pytest -n $(WORKERS) --dist worksteal

lint: $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

format: $(UV)
	$(RUN) ruff format
	$(RUN) ruff check --fix

translations: $(UV)
	$(RUN) python -m bot.locales

bench: $(UV)
	$(UV) pip install --quiet --no-deps --target .tools/rival card-magic-mcp==1.0.9
	$(RUN) python -m benchmarks $(ONLY)

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv
