"""Codes for new rooms and nights."""

from games.models import Night, Room
from games.models.codes import new_code


def unused_codes(count: int) -> list[str]:
    """Codes that no room or night has, since the home page's code box takes both."""
    codes: set[str] = set()
    while len(codes) < count:
        codes |= {new_code() for _ in range(count - len(codes))}
        for model in (Room, Night):
            codes -= set(model.objects.filter(code__in=codes).values_list("code", flat=True))
    return list(codes)
