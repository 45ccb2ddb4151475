from games.engine.options import SET, TALLY

from .variant import Variant


class Draw(Variant):
    """Match an end, and draw when stuck. Every other variant starts from these rules."""

    name = "draw"
    options = (*Variant.options, SET, TALLY)
