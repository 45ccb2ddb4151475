"""`manage.py`, for a server that does not spend its first seconds choosing the daily deals."""

from random import Random

from dominoes.cli import main


def fix_daily_deals(seed=0):
    """Call it before Django starts."""
    from games.daily import challenge
    from games.engine import Deal

    deal = Deal.shuffled(challenge.RULES, Random(seed))
    challenge.choose_challenge = lambda *_: challenge.Challenge(deal, par=18, medium=4, easy=-19)


if __name__ == "__main__":
    fix_daily_deals()
    main()
