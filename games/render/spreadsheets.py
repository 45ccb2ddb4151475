"""Escaping people's names for a CSV file."""

import re

# A spreadsheet may split at commas, semicolons or tabs, even inside quotes, so a cell may start
# after any of them. It may then drop the quotes and spaces that the cell starts with.
_FORMULA = re.compile(r'(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')


def never_a_formula(name: str) -> str:
    """The name, with an apostrophe wherever a spreadsheet could start a formula."""
    return _FORMULA.sub(r"\1'", name)
