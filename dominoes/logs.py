"""Logging that masks secrets and drops repeated lines."""

import logging
import re

QUIET_SECONDS = 10

_SECRETS = [
    (re.compile(r"(?<![\w-])(?=[\w-]*[A-Z])[\w-]{43,}", re.ASCII), "[token]"),
    (re.compile(r"\b(?:[0-9A-Z]{4}-){4}[0-9A-Z]{4}\b"), "[key]"),
    (re.compile(r"(?<![\w-])1?\d(-1?\d){1,2}(?![\w-])|\(1?\d(, 1?\d){1,2}\)"), "[tile]"),
    (re.compile(r"(?<=DETAIL:).*"), " [row]"),  # PostgreSQL quotes the row that it refused.
]


class ScrubbingFormatter(logging.Formatter):
    """Masks link tokens, keys, tiles and quoted rows, which a URL or an exception may hold."""

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret, mask in _SECRETS:
            line = secret.sub(mask, line)
        return line


class RepeatFilter(logging.Filter):
    """Lets the same line through once in QUIET_SECONDS."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[str] = set()
        self._since = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if abs(record.created - self._since) > QUIET_SECONDS:
            self._seen, self._since = set(), record.created
        line = record.getMessage()
        is_new = line not in self._seen
        self._seen.add(line)
        return is_new
