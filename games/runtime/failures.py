"""Carrying on after a failure, for work that will be tried again or can be done without."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)


@contextmanager
def warn_on_failure(consequence: str) -> Iterator[None]:
    """Swallow any exception of the block, and log it after these words."""
    try:
        yield
    except Exception as error:
        logger.warning("%s: %r", consequence, error)
