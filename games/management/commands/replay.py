import json
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management.base import CommandParser
from django.utils import translation
from django.utils.text import get_text_list

from games.engine import Ending, Match, Position
from games.management.records import CheckedRecord, RecordCommand
from games.render.scores import ending_in_brief, whole_sums
from games.render.words import game_title, house_rules

ENDINGS = {
    Ending.OUT: "went out",
    Ending.BLOCKED: "won a blocked round",
    Ending.TARGET: "reached the target",
}


class Command(RecordCommand):
    help = "Check a game record, fingerprints included, and show how the game went."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--json", action="store_true", help="print the summary as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        checked = self.read(options["FILE"])
        self.print(json.dumps(checked.match.summary()) if options["json"] else _story(checked))


@translation.override("en")
def _story(checked: CheckedRecord) -> str:
    record, match, names = checked.record, checked.match, checked.names
    sides = [" and ".join(names[seat] for seat in side) for side in match.rules.sides]
    title = "; ".join([game_title(match.rules), *house_rules(match.rules)])
    lines = [f"{title}: {' against '.join(sides)}"]
    for number, position in enumerate(match.rounds, 1):
        scores = ", ".join(f"{side} {position.scores[n]}" for n, side in enumerate(sides))
        lines.append(f"Round {number}: {_round(position, names)}")
        if position.outcome:
            sums = whole_sums(match.rules, position.events, position.outcome)
            lines += (f"  {sides[side[0]]}, in all: {whole}." for side, whole in sums.items())
        lines.append(f"  Score: {scores}")
    return "\n".join([*lines, _ending(record, match, names), *_fingerprints(checked.fingerprinted)])


def _round(position: Position, names: Sequence[str]) -> str:
    outcome = position.outcome
    if outcome is None:
        assert position.turn is not None
        return f"unfinished; {names[position.turn]} is to act."
    if outcome.winner is None:
        return "blocked, with no winner."
    how = f"{names[outcome.winner]} {ENDINGS[outcome.end]}"
    return ": ".join(filter(None, [how, ending_in_brief(outcome)])) + "."


def _ending(record: dict[str, Any], match: Match, names: Sequence[str]) -> str:
    winners = match.view(None).winners
    if winners:
        return f"{get_text_list([names[seat] for seat in winners], 'and')} won the game."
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
