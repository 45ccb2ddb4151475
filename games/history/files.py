"""Reading a record from a file, however an editor saved it, and checking its fingerprints."""

import json
import reprlib
from typing import Any, BinaryIO

import charset_normalizer

from games.engine import Deal, Match, RecordError

LARGEST = 2 * 1024 * 1024
DEEPEST = 32
ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
]

_TOO_DEEP = f"the file is nested more than {DEEPEST} deep, so it is not a record"


def read_record(file: BinaryIO) -> Any:
    """The JSON in the file. Raises RecordError."""
    content = file.read(LARGEST + 1)
    if len(content) > LARGEST:
        raise RecordError("the file is over 2 MB, so it is not a record")
    record = _parse(_decode(content))
    _check_depth(record)
    return record


def check_fingerprints(record: dict[str, Any], match: Match) -> list[bool]:
    """Whether each round has a salt and a fingerprint. Raises RecordError if they do not fit."""
    rounds = enumerate(zip(record["rounds"], match.rounds, strict=True), 1)
    return [_check(entry, position.deal, number) for number, (entry, position) in rounds]


def _check(entry: dict[str, Any], deal: Deal, number: int) -> bool:
    salt, fingerprint = entry.get("salt"), entry.get("fingerprint")
    if salt is None or fingerprint is None:
        return False
    if not (isinstance(salt, str) and isinstance(fingerprint, str)):
        raise RecordError(f"round {number}: the salt and the fingerprint must be strings")
    if fingerprint.strip().lower() != (actual := deal.fingerprint(salt)):
        raise RecordError(
            f"round {number}: the fingerprint does not match the deal and salt, which give {actual}"
        )
    return True


def _decode(content: bytes) -> str:
    found = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS).best()
    if found is None:
        raise RecordError("the file is not readable text; save it as UTF-8")
    return str(found)


def _parse(text: str) -> Any:
    if not text.strip():
        raise RecordError("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"{place}: not valid JSON ({error.msg})") from None
    except RecursionError:
        raise RecordError(_TOO_DEEP) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"the key {reprlib.repr(key)} is given twice in one object")
        found[key] = value
    return found


def _integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise RecordError(f"a number of {len(digits)} digits is too long") from None


def _check_depth(record: Any) -> None:
    level = [record]
    for _ in range(DEEPEST):
        level = [inner for value in level for inner in _contents(value)]
    if level:
        raise RecordError(_TOO_DEEP)


def _contents(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
