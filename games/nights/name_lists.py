"""Reading the names in a list that was typed, or pasted from a message or a spreadsheet."""

import csv
import re
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from games.models import NAME_LENGTH
from games.models.names import clean_name
from games.services.refusals import Refusal, Refused

# What begins an item of a list: "1.", "(2)", "3 -", a number in a keycap, or a bullet.
_MARK = re.compile(
    r"[#(]?\d{1,3}(?:\s?[.):\-–—º°]+(?!\d)|\ufe0f?\u20e3)|[-*–—+>](?=\s|$)|[•·◦▪●‣✅✔☑🔟]\ufe0f?"
)
# What could also begin a name, as in "50 Cent", so it is a mark only if most lines have one.
_LOOSE_MARK = re.compile(r"#?\d{1,3}(?=\s|$)|[-*](?=[^\W\d])")
_NO_NAME = re.compile(r"[\d\s.,:()#+/-]*|\S+@\S+\.\w+")  # A number, a phone or an email address.
_PARTNERS = re.compile(r"\s*[&/+]\s*|\s(?:and|y|e|with|con|[-–])\s")
_HEADING = re.compile(
    r"(?:\W*\b(?:no|n|nº|first|last|full|names?|surname|players?|pairs?|phone|email"
    r"|nombres?|apellidos?|jugador(?:es)?|parejas?|teléfono|y|and))+\W*",
    re.IGNORECASE,
)


class NameList(NamedTuple):
    lines: list[tuple[str, ...]]  # Each has a name, or those of a pair.
    headings: list[str]  # The lines that were left out as a title or a header.


def read_names(text: str, *, in_pairs: bool) -> NameList:
    """The names in the text. With `in_pairs`, a line may be a pair, such as "Ana & Bo".

    Raises Refused, naming the line, for one that is too long or could be read in two ways.
    """
    typed = [line for line in map(_tidy, text.splitlines()) if clean_name(line)]
    headings: list[str] = []
    if len(typed) == 1:
        items = _items_of_one_line(typed[0])
    else:
        items, headings = _items_of_list(typed, in_pairs)
    lines = [_names_in(item, in_pairs) for item in items]
    return NameList(list(filter(None, lines)), [clean_name(heading) for heading in headings])


def _tidy(line: str) -> str:
    return "\t".join(map(clean_name, line.split("\t"))).strip()


def _items_of_one_line(line: str) -> list[str]:
    """Three or more names may share a line. Two parts are one name, as in "Reyes, Ana"."""
    cells = _cells(line)
    if len(cells) > 2:
        return [_unmarked(cell, _MARK) for cell in cells]
    return [_unmarked(" ".join(cells) if "\t" in line else line, _MARK)]


def _items_of_list(lines: list[str], in_pairs: bool) -> tuple[list[str], list[str]]:
    marked = [n for n, line in enumerate(lines) if _MARK.match(line) or _LOOSE_MARK.match(line)]
    is_marked = len(marked) > 1 and 2 * len(marked) >= len(lines)
    items: list[str] = []
    headings = []
    for number, line in enumerate(lines):
        is_title = is_marked and number < marked[0]
        if is_title or line.endswith(":") or (not items and _HEADING.fullmatch(line)):
            headings.append(line)
        else:
            marks = (_MARK, _LOOSE_MARK) if is_marked else (_MARK,)
            items.append(_one_item(_unmarked(line, *marks), in_pairs))
    return items, headings


def _unmarked(line: str, *marks: re.Pattern[str]) -> str:
    found = next(filter(None, (mark.match(line) for mark in marks)), None)
    return line[found.end() :].strip() if found else line


def _cells(line: str) -> list[str]:
    """The line's cells that could hold a name."""
    delimiter = next((each for each in "\t;," if each in line), "\t")
    is_plain = delimiter not in line and not line[0:1] == line[-1:] == '"'
    cells = (
        [line] if is_plain else next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    )
    return [cell.strip() for cell in cells if not _NO_NAME.fullmatch(cell.strip())]


def _one_item(line: str, in_pairs: bool) -> str:
    """A line of a list as one name or pair. Two columns are a first name and a surname."""
    cells = _cells(line)
    if len(cells) > 2:
        words = _("“%(line)s” has several columns. Paste only the names, one to a line.")
        raise _unreadable(words, line)
    if len(cells) == 2 and in_pairs and not _PARTNERS.search(line):
        words = _(
            "“%(line)s” could be one person or two. Put & between partners, and only a space "
            "between the parts of a name."
        )
        raise _unreadable(words, line)
    return (" " if "\t" in line or ";" in line else ", ").join(cells)


def _names_in(item: str, in_pairs: bool) -> tuple[str, ...]:
    names = tuple(filter(None, map(clean_name, _PARTNERS.split(item) if in_pairs else [item])))
    if len(names) > 2:
        raise _unreadable(_("“%(line)s” has more than two names. Put one pair on each line."), item)
    for name in names:
        if len(name) > NAME_LENGTH:
            raise _unreadable(
                _("“%(line)s” is too long. A name can have 24 characters at most."), name
            )
    return names


def _unreadable(words: str, line: str) -> Refused:
    shown = clean_name(line.replace("\t", " | "))
    return Refused(Refusal.MALFORMED, words % {"line": Truncator(shown).chars(60)})
