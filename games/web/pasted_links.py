"""Repairing links pasted from a chat or an email, with punctuation stuck to their ends."""

import re

from django.urls import is_valid_path

from games.models.codes import as_pasted

_TOKEN = "[A-Za-z0-9_-]{1,43}"  # Up to the length of `players.new_token()`.


def without_punctuation(text: str) -> str:
    """The text up to its last letter, digit or slash."""
    kept = (n for n in range(len(text), 0, -1) if text[n - 1].isalnum() or text[n - 1] == "/")
    return text[: next(kept, 0)]


def page_meant(path: str) -> str | None:
    """The path without its trailing punctuation, if that is one of our pages."""
    bare = without_punctuation(path)
    pages = (page for page in (bare, f"{bare}/") if bare != path and is_valid_path(page))
    return next(pages, None)


def device_token(typed: str) -> str | None:
    """The token of the device link in this text. Its host is ignored, and never visited."""
    link = re.search(f"/continue/({_TOKEN})", as_pasted(typed), re.IGNORECASE | re.ASCII)
    return link[1] if link else None
