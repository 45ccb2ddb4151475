"""Room codes: easy to read aloud, and too many to guess."""

import re
import secrets
import unicodedata

# No vowels, so no words; and none of the characters most often misread or misheard as another.
ALPHABET = "23456789BCFGHJKMQRSWXYZ"
LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """The code in what someone typed or pasted, whatever its case, spaces and dashes."""
    typed = unicodedata.normalize("NFKC", typed).upper()
    if link := re.search(r"/G/([\w-]+)", typed):
        typed = link[1]
    return re.sub(r"[^A-Z0-9]", "", typed)


def spaced(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"
