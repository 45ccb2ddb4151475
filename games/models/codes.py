"""The codes of rooms, nights and pads: easy to read aloud, and too many to guess."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No vowels, so no words; and none of the characters most often misread or misheard as another.
ALPHABET = "23456789BCFGHJKMQRSWXYZ"
LENGTH = 8

_HALF = f"[{ALPHABET}]{{{LENGTH // 2}}}"
_GAP = "[^A-Z0-9]{0,3}"
# Patterns for a code among other words, from the strictest to the loosest.
_SPELLINGS = [
    re.compile(f"(?<![A-Z0-9])(?=({spelling})(?![A-Z0-9]))")
    for spelling in (
        f"{_HALF}-?{_HALF}",
        f"{_HALF}{_GAP}{_HALF}",
        f"(?<!['’])[{ALPHABET}](?:{_GAP}[{ALPHABET}]){{{LENGTH - 1}}}",
    )
]


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def as_pasted(typed: str) -> str:
    """Undo what apps do to pasted text: URL escapes, and invisible characters."""
    plain = unicodedata.normalize("NFKC", unquote(typed))
    return "".join(each for each in plain if unicodedata.category(each) != "Cf")


def read_code(typed: str) -> str:
    """The code in what someone typed or pasted, whatever its case and whatever is round it.

    There is one answer however much is pasted, so that a request is never more than one guess.
    """
    text = as_pasted(typed).upper()
    if link := re.search(r"/[GNPS]/([^/?#]+)", text):
        text = link[1]
    found = [_bare(each) for spelling in _SPELLINGS for each in spelling.findall(text)]
    # Digits alone are more likely to be a phone number or a date.
    return min(found, key=str.isdecimal, default=_bare(text))


def read_game_number(typed: str) -> int | None:
    """The game number in `K7QM3XRF/2`, or in a link to that game's replay."""
    ending = read_code(typed)[LENGTH // 2 :]
    found = re.search(rf"{ending} ?/ ?([0-9]{{1,9}})\b", as_pasted(typed).upper())
    return int(found[1]) if found else None


def spaced(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def _bare(text: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", text)
