"""Writing a CSV file in which people's names stay text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel garbles every name that is not ASCII.

# A spreadsheet may split at commas, semicolons or tabs, even inside quotes, so a cell may start
# after any of them. It may then drop the quotes and spaces that the cell starts with.
_FORMULA = re.compile(r'(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')


def never_a_formula(name: str) -> str:
    """The name, with an apostrophe wherever a spreadsheet could start a formula."""
    return _FORMULA.sub(r"\1'", name)


def csv_text(columns: str, rows: Iterable[Sequence[object]], names: Sequence[str] = ()) -> str:
    """A whole file. Its header is `columns` as written, and then a column for each of `names`."""
    file = io.StringIO()
    file.write(f"{columns}," if names else columns)
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [never_a_formula(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (names, *rows)
    )
    text = file.getvalue()
    return text if text.isascii() else BYTE_ORDER_MARK + text
