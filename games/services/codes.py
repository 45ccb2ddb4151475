"""Generating codes that no room, night or other coded model has."""

from typing import Any

from games.models import Room
from games.models.codes import new_code

CODED_MODELS: list[Any] = [Room]  # Each has a unique `code`. A feature adds its own.


def unused_codes(count: int) -> list[str]:
    codes: set[str] = set()
    while len(codes) < count:
        codes |= {new_code() for _ in range(count - len(codes))}
        for model in CODED_MODELS:
            codes -= set(model.objects.filter(code__in=codes).values_list("code", flat=True))
    return list(codes)
