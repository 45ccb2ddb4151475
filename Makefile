# Needs only Python 3.11+ and make: uv, if it is missing, is installed into .tools.
PYTHON ?= python3
TOOLS = .tools/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
UV ?= $(or $(shell command -v uv),$(TOOLS)/uv)
RUN = $(UV) run --frozen --python "$$($(PYTHON) -c 'import sys; print(sys.executable)')"
MANAGE = $(RUN) --no-dev $(if $(DATABASE_URL)$(REDIS_URL),--extra server) manage.py
ON_POSTGRES = tests/services tests/days/test_friends.py tests/days/test_news.py tests/nights/test_keeping.py tests/nights/test_tables.py tests/pads/test_writing.py tests/pads/test_keeping.py tests/daily/test_tries.py tests/history/test_accounts.py tests/reviews/test_page.py tests/learning/test_mistakes.py tests/learning/test_progress.py tests/history/test_game_results.py tests/history/test_statistics.py tests/admin/test_moderation.py

.PHONY: run manage python test test-slow test-postgres bench lint messages screenshots networks puzzles

run: | $(UV)
	@$(MANAGE) serve $(ARGS)

manage: | $(UV)
	@$(MANAGE) $(ARGS)

python: | $(UV)
	@$(RUN) python $(ARGS)

test: | $(UV)
	$(RUN) pytest -q -n 2 --dist loadgroup -m "not slow" $(ARGS)

test-slow: | $(UV)
	$(RUN) pytest -q -n 2 --dist loadgroup -m slow $(ARGS)

test-postgres: | $(UV)
	$(RUN) python -m tests.hosting.on_postgres -q -n 2 $(or $(ARGS),$(ON_POSTGRES))

bench: | $(UV)
	$(RUN) python -m tests.benchmarks $(ARGS)

lint: | $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports --no-cache
	$(RUN) djlint --lint --check templates
	$(RUN) djlint --lint --check templates --extension jinja --profile jinja
	@# djlint wraps what it can, but passes a long line that it cannot wrap.
	! grep -rnE '.{121}' templates
	$(RUN) python -m django makemigrations --check --dry-run --settings tests.settings

messages: | $(UV)
	$(RUN) python -m scripts.messages

screenshots: | $(UV)
	$(RUN) python -m scripts.screenshots $(ARGS)

networks: | $(UV)
	OPENBLAS_NUM_THREADS=1 $(RUN) --with numba,scipy python -m scripts.networks $(ARGS)

puzzles: | $(UV)
	$(RUN) python -m scripts.puzzles $(ARGS)

# Silent, since what `manage` prints may be a backup or JSON.
$(TOOLS)/uv:
	@$(PYTHON) -m venv .tools
	@$(TOOLS)/python -m pip install --quiet uv >&2
