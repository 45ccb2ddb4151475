"""People's names in a CSV file."""

import re

# Some spreadsheets split at semicolons, so a cell may also start after one.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+\-@＝＋－＠])")


def never_a_formula(name: str) -> str:
    return _FORMULA.sub(r"\1'", name)
