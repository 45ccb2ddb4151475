import json
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.arena import ENTRANTS, ArenaGame, Contest, Timing, interval
from games.engine import STYLES, VARIANTS, Rules, RulesError, style_of
from games.engine.variants import player_counts

OPTIONS: dict[str, dict[str, Any]] = {
    "triangle-points": {"target": 400},  # 100 would be reached within a round.
    "train": {"rounds": 1},
    "chickenfoot": {"rounds": 1},
}


class Command(BaseCommand):
    help = "Play two computer players against each other, on mirrored deals."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "A", choices=ENTRANTS, metavar="A", help=f"plays one side: {', '.join(ENTRANTS)}"
        )
        parser.add_argument("B", choices=ENTRANTS, metavar="B", help="plays every other side")
        parser.add_argument("--variant", choices=VARIANTS, help="default: draw")
        parser.add_argument("--style", choices=STYLES, help="in place of a variant and its seats")
        parser.add_argument(
            "--players", type=int, choices=player_counts(), help="default: 2, or 4 with --teams"
        )
        parser.add_argument("--teams", action="store_true", help="two pairs of partners")
        parser.add_argument("--chain", action="store_true", help="opening turns, in a train")
        parser.add_argument("--games", type=int, default=100, metavar="N", help="default: 100")
        parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
        parser.add_argument("--json", action="store_true", help="print the report as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        games = options["games"]
        if games < 1:
            raise CommandError(f"--games must be at least 1, not {games}")
        contest = Contest(options["A"], options["B"], _rules(options), options["seed"])
        # With disable=None, the bar is drawn only on a terminal.
        bar = tqdm(contest.results(games), total=games, unit="game", file=sys.stderr, disable=None)
        report = _report(contest, list(bar))
        self.stdout.write(json.dumps(report) if options["json"] else _in_words(report))


def _rules(options: dict[str, Any]) -> Rules:
    if options["style"]:
        return _style(options)
    players = options["players"] or (4 if options["teams"] else 2)
    variant = options["variant"] or "draw"
    switches: dict[str, Any] = {name: True for name in ("teams", "chain") if options[name]}
    try:
        return Rules(players, variant, **switches, **OPTIONS.get(variant, {}))
    except RulesError as error:
        prefix = "--" if error.option in switches else f"--{error.option}: "
        raise CommandError(f"{prefix}{error}") from error


def _style(options: dict[str, Any]) -> Rules:
    rules = STYLES[options["style"]]
    its = {"variant": rules.variant.name, "players": rules.players, "teams": rules.teams}
    for name, value in {**its, "chain": False}.items():
        if options[name] and options[name] != value:
            raise CommandError(f"--{name} does not go with --style {options['style']}")
    return rules


def _report(contest: Contest, results: list[ArenaGame]) -> dict[str, Any]:
    rules, games = contest.rules, len(results)
    won = sum(result.won for result in results)
    a, b = (Timing.of([s for result in results for s in result.seconds[n]]) for n in (0, 1))
    return {
        "variant": rules.variant.name,
        "style": style_of(rules),
        "players": rules.players,
        "teams": rules.teams,
        "chain": bool(rules.options().get("chain")),
        "target": rules.target,
        "rounds": rules.rounds,
        "seed": contest.seed,
        "games": games,
        "share": won / games,
        "interval": interval(won, games),
        "even_share": 1 / len(rules.sides),
        "a": {"level": contest.challenger, "won": won, **a._asdict()},
        "b": {"level": contest.holder, "won": games - won, **b._asdict()},
    }


def _in_words(report: dict[str, Any]) -> str:
    a, b, (low, high) = report["a"], report["b"], report["interval"]
    game = report["style"] or report["variant"] + " with chain" * report["chain"]
    table = "partners" if report["teams"] else f"{report['players']} players"
    length = f"{report['rounds']} round" if report["rounds"] else f"to {report['target']}"
    return "\n".join(
        [
            f"{a['level']} against {b['level']}: {game}, {table}, {length}, seed {report['seed']}",
            f"{a['level']} won {a['won']} of {report['games']}: {report['share']:.1%} "
            f"(95% interval {low:.1%} to {high:.1%}; an even share is {report['even_share']:.1%})",
            *(
                f"{side['level']}: {side['choices']} choices, mean {side['mean_ms']:.2f} ms, "
                f"95th percentile {side['p95_ms']:.2f} ms of CPU time"
                for side in (a, b)
            ),
        ]
    )
