"""How often a hint has a reason, and of what kind. The method is in docs/bots.md."""

import argparse
import os
from collections import Counter
from random import Random

import django

from games.bots import HintReason, advise, choose
from games.bots.coach.hints import compare
from games.engine import STYLES, VARIANTS, Deal, Position, Rules, parse_action

TABLES = {
    **{name: Rules(variant=name) for name in VARIANTS},
    "dominican": STYLES["dominican"],
    "cuba": STYLES["cuba"],
    "train for four": Rules(4, "train", rounds=4, chain=True),
}
CLOSE = HintReason.ABOUT_EQUAL, HintReason.CLOSE_CALL


def views_of(rules, random):
    """Views with a real choice from rounds between Mediums, one in three, without end."""
    while True:
        now = Position.dealt(rules, Deal.shuffled(rules, random))
        while now.turn is not None:
            view = now.view(now.turn)
            if len(view.choices) > 1 and random.random() < 1 / 3:
                yield view
            now = now.apply(choose(view, "medium", random))


def count(rules, options):
    from games.render.hints import explain_hint

    found, names = Counter(), [f"Seat {seat}" for seat in rules.seats]
    views = views_of(rules, Random(f"reasons {options.seed} {rules!r}"))
    for _ in range(options.hints):
        hint = advise(view := next(views))
        found["hints"] += 1
        if "rival" not in hint.values:  # Both plays end the round alike.
            continue
        compared = compare(view, hint.action, parse_action(hint.values["rival"]))
        found["with a real gap"] += compared.is_real
        found["of those, with no reason"] += hint.reason is HintReason.BEST_ON_BALANCE
        found["called close"] += hint.reason in CLOSE
        if options.show:
            words = explain_hint(hint, view, names, names)
            print(f"  {compared.gap.size:5.1f} ± {compared.gap.error:.1f} {hint.action}: {words}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES)
    parser.add_argument("--hints", type=int, default=100, help="at each table")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each hint")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    total = Counter()
    for name in options.tables:
        found = count(TABLES[name], options)
        total.update(found)
        print(name, dict(found), flush=True)
    print("in all", dict(total))


if __name__ == "__main__":
    main()
