"""Cleaning the names that people give, telling equal ones apart, and naming bots."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from . import NAME_LENGTH, Level

# Each level's own bots, enough for a full table. Each has a face in table/faces.html.
CASTS: dict[str, tuple[str, ...]] = {
    Level.EASY: ("Pipo", "Mimi", "Kiko", "Lulu", "Coco", "Nina", "Tito"),
    Level.MEDIUM: ("Ada", "Max", "Lola", "Leo", "Zoe", "Nico", "Uma"),
    Level.HARD: ("Vera", "Bruno", "Olga", "Hugo", "Greta", "Omar", "Rita"),
}
# Games stored by releases up to 1.1 have these at every level.
_FORMER_BOT_NAMES = ("Ada", "Max", "Ivy", "Leo", "Zoe", "Kai", "Uma", "Rex")

_JOINERS = "\u200c\u200d"
_FLAG_TAGS = range(0xE0020, 0xE0080)  # The invisible letters that spell a region's flag emoji.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that are invisible.


def clean_name(typed: str) -> str:
    """The name without control or direction marks or spare spaces; empty if nothing would show."""
    kept = "".join(filter(_is_kept, typed))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    return name if any(map(_shows, name)) else ""


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one that is taken."""
    looks = set(map(name_key, taken))
    numbered = (_numbered(name, n) for n in count(2))
    if not name or name_key(name) not in looks:
        return name
    return next(other for other in numbered if name_key(other) not in looks)


def name_key(name: str) -> str:
    """A key that is equal for names which look alike, whatever their case."""
    return re.sub(f"[{_JOINERS}\ufe0f]", "", unicodedata.normalize("NFKC", name).casefold())


def numbered_copies(names: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs of names that differ only by a number from `distinct`, such as Bo and Bo 2."""
    by_look = {name_key(name): name for name in names if name}
    copies = (
        (name, name_key(_numbered(name, n))) for name in by_look.values() for n in range(2, 6)
    )
    return [(name, by_look[look]) for name, look in copies if by_look.get(look, name) != name]


def bot_name(level: str, taken: Iterable[str]) -> str:
    """The first of the level's cast whose name is not taken."""
    taken = list(taken)
    free = (name for name in CASTS[level] if distinct(name, taken) == name)
    return next(free, None) or distinct(CASTS[level][0], taken)


def is_cast_name(name: str, level: str) -> bool:
    """Whether a bot of this level has its name from the site, and not from a person."""
    return bool(level) and name in (*CASTS[level], *_FORMER_BOT_NAMES)


def _numbered(name: str, number: int) -> str:
    return f"{name[: NAME_LENGTH - len(str(number)) - 1].rstrip()} {number}"


def _is_kept(character: str) -> bool:
    if character.isspace() or character in _JOINERS or ord(character) in _FLAG_TAGS:
        return True
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _shows(character: str) -> bool:
    category = unicodedata.category(character)
    return character not in _BLANKS and category != "Cf" and category[0] not in "MZ"
