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
_LOOSE_MARK = re.compile(r"#?\d{1,3}(?=\s|$)|[-*](?=[^\W\d][^*]*$)")
_NO_NAME = re.compile(r"[\d\s.,:()#+/-]*|\S+@\S+\.\w+")  # A number, a phone or an email address.
_PARTNERS = re.compile(r"\s*[&/+]\s*|\s(?:and|y|e|with|con|[-–])\s")
_HEADER = re.compile(
    r"(?:\W*\b(?:no|nº|first|last|full|surname|names?|players?|pairs?|phone|email"
    r"|nombres?|y apellidos?|apellidos?|jugador(?:es)?|parejas?|teléfono))+\W*",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"total\b[\W\d]*", re.IGNORECASE)
LONGEST_LINE = 2000  # It has room for a full night's names.
TITLE_LINES = 3  # How many lines may come above a spreadsheet's header.


class NameList(NamedTuple):
    lines: list[tuple[str, ...]]  # Each has a name, or those of a pair.
    headings: list[str]  # The lines that were left out as a title or a header.


def read_names(text: str, *, in_pairs: bool) -> NameList:
    """The names in the text. With `in_pairs`, a line may be a pair, such as "Ana & Bo".

    Raises Refused, naming the line, for one that is too long or could be read in two ways.
    """
    typed = [line for line in map(_tidy, text.splitlines()) if line.strip("\t;, ")]
    headings: list[str] = []
    if len(typed) == 1:
        items = [_unmarked(item, _MARK) for item in _split_one_line(typed[0])]
    else:
        items, headings = _items_of_list(typed, in_pairs)
    lines = [_names_in(item, in_pairs) for item in items]
    return NameList(list(filter(None, lines)), [clean_name(line).strip(";,") for line in headings])


def _tidy(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise _too_long(line)
    return "\t".join(map(clean_name, line.split("\t"))).strip()


def _split_one_line(line: str) -> list[str]:
    """The items of a list that is all on one line. With one comma it is a name: "Reyes, Ana"."""
    if re.match(r"1[.)].+\s2[.)]", line):
        return re.split(r"[,;]?\s(?=\d+[.)])", line)
    if "," in line:
        line = re.sub(r",?\s(?:and|y|e)\s(?=[^,]*$)", ", ", line)
    cells = _cells(line)
    if len(cells) > 2:
        return cells
    return [" ".join(cells) if "\t" in line else line]


def _items_of_list(lines: list[str], in_pairs: bool) -> tuple[list[str], list[str]]:
    """The items, and the lines that are none: a title, a header or a total."""
    marked = [n for n, line in enumerate(lines) if _MARK.match(line) or _LOOSE_MARK.match(line)]
    is_marked = len(marked) > 1 and 2 * len(marked) >= len(lines)
    marks = (_MARK, _LOOSE_MARK) if is_marked else (_MARK,)
    above = lines[:-1][: TITLE_LINES + 1]
    headers = [n for n, line in enumerate(above, 1) if _HEADER.fullmatch(line)]
    first = max([0, *headers[:1], *(marked[:1] if is_marked else ())])
    items, headings = [], []
    for number, line in enumerate(lines):
        if number < first or line.endswith(":") or _TOTAL.fullmatch(line):
            headings.append(line)
        else:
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
            raise _too_long(name)
    return names


def _too_long(line: str) -> Refused:
    return _unreadable(_("“%(line)s” is too long. A name can have 24 characters at most."), line)


def _unreadable(words: str, line: str) -> Refused:
    shown = clean_name(line.replace("\t", " | "))
    return Refused(Refusal.MALFORMED, words % {"line": Truncator(shown).chars(60)})
