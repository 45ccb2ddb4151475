"""`manage.py`, with deals and bots that repeat, so that a test plays the same game each time."""

import os
from random import Random
from unittest.mock import patch

from dominoes.cli import main
from tests.quick_start import fix_daily_deals

SEED = 449  # Any seed should pass. This one's games to 50 and to 100 take only two rounds.


def seed():
    # Imported here, since each bot worker imports this module again and needs no Django.
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "dominoes.settings"
    fix_daily_deals(SEED)
    django.setup()

    from games.engine import Deal
    from games.runtime import clock
    from games.services import due, rounds

    deal = rounds.deal

    def seeded_deal(change, tiles=None):
        """By its place in the room, and not by what other tests dealt before it."""
        room = change.room
        random = Random(f"{SEED} {room.game_number} {room.round.number if room.round else 0}")
        with patch.object(rounds, "shuffle", lambda rules, n: Deal.shuffled(rules, random, n)):
            deal(change, tiles)

    rounds.deal = seeded_deal
    due.Random = clock.Random = lambda: Random(0)


if __name__ == "__main__":
    seed()
    main()
