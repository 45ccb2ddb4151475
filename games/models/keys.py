"""How a player's key is written, and how it is found in what they type or paste."""

import re

from .codes import as_pasted

# One of each set of characters that look alike on paper. 28 to the 20th is over 2 to the 96th.
ALPHABET = "0123456789ACDEFHJKMNPQRTVWXY"
LENGTH = 20
GROUP = 4
LONGEST_TEXT = 1000  # Letters and digits that are searched for a key.

# After the Latin letters come their twins on a Cyrillic keyboard.
_LOOK_ALIKES = str.maketrans(
    "OILZSGBUОЗВАСЕНКМРТХУ",
    "0112568V038ACEHKMPTXY",
)
_IN_GROUPS = re.compile(r"(?:\w{3,5}-){3}\w{3,5}")


def key_from(secret: bytes) -> str:
    """Spell random bytes as a key."""
    number, base = int.from_bytes(secret), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(LENGTH))


def groups_of(key: str) -> list[str]:
    return [key[start : start + GROUP] for start in range(0, LENGTH, GROUP)]


def possible_keys(typed: str) -> list[str]:
    """Every run of letters and digits that could be a key, since words may stand round it."""
    bare = _bare(typed)[:LONGEST_TEXT]
    return [bare[start : start + LENGTH] for start in range(len(bare) - LENGTH + 1)]


def looks_like_key(typed: str) -> bool:
    """Whether text that is no key was probably meant as one."""
    is_near_length = abs(len(_bare(typed)) - LENGTH) <= GROUP and "/" not in typed
    return is_near_length or bool(_IN_GROUPS.search(typed))


def _bare(typed: str) -> str:
    return re.sub("[^A-Z0-9]", "", as_pasted(typed).upper().translate(_LOOK_ALIKES))
