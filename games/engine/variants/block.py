from .variant import Variant


class Block(Variant):
    """Nobody draws."""

    name = "block"
    draws = False
