import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation

from games.engine import Ending, Match, Position, RecordError, replay
from games.history.files import check_fingerprints, read_record
from games.models.names import clean_name
from games.render.scores import ending_in_brief
from games.render.words import game_title, house_rules


class Command(BaseCommand):
    help = "Check a game record, fingerprints included, and show how the game went."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("FILE", help="a record.json, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print the summary as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["FILE"]
        try:
            with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
                record = read_record(file)
            match = replay(record)
            checked = check_fingerprints(record, match)
        except OSError as error:
            raise CommandError(f"{name}: {error.strerror}") from error
        except RecordError as error:
            raise CommandError(f"{name}: {error}") from error
        text = json.dumps(match.summary()) if options["json"] else _story(record, match, checked)
        self.stdout.write(_printable(text, getattr(self.stdout, "encoding", None) or "utf-8"))


def _printable(text: str, encoding: str) -> str:
    """Letters that the terminal lacks are spelled as escapes, rather than lost."""
    return text.replace("−", "-").encode(encoding, "backslashreplace").decode(encoding)


@translation.override("en")
def _story(record: dict[str, Any], match: Match, checked: Sequence[bool]) -> str:
    # A name from a file could hold codes that drive the terminal.
    names = [clean_name(name) or f"Player {n}" for n, name in enumerate(match.players, 1)]
    sides = [" and ".join(names[seat] for seat in side) for side in match.rules.sides]
    title = "; ".join([game_title(match.rules), *house_rules(match.rules)])
    lines = [f"{title}: {' against '.join(sides)}"]
    for number, position in enumerate(match.rounds, 1):
        scores = ", ".join(f"{side} {position.scores[n]}" for n, side in enumerate(sides))
        lines += [f"Round {number}: {_round(position, names)}", f"  Score: {scores}"]
    return "\n".join([*lines, _ending(record, match, names), *_fingerprints(checked)])


def _round(position: Position, names: Sequence[str]) -> str:
    outcome = position.outcome
    if outcome is None:
        assert position.turn is not None
        return f"unfinished; {names[position.turn]} is to act."
    if outcome.winner is None:
        return "blocked, with no winner."
    how = "went out" if outcome.end is Ending.OUT else "won a blocked round"
    return f"{names[outcome.winner]} {how}: {ending_in_brief(outcome)}."


def _ending(record: dict[str, Any], match: Match, names: Sequence[str]) -> str:
    winners = match.view(None).winners
    if winners:
        return f"{' and '.join(names[seat] for seat in winners)} won the game."
    if winners is not None:
        return "The game was drawn."
    if record.get("status") in ("given-up", "stopped"):
        return f"The game was {record['status'].replace('-', ' ')} before its end."
    return "The game is not over."


def _fingerprints(checked: Sequence[bool]) -> Iterator[str]:
    if any(checked):
        yield f"Fingerprints: {sum(checked)} of {len(checked)} checked and correct."
    if unchecked := [str(number) for number, fine in enumerate(checked, 1) if not fine]:
        yield f"Rounds with no salt and fingerprint to check: {', '.join(unchecked)}."
