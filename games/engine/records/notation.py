"""Reading an action from its text. `str(action)` writes it."""

from games.engine.actions import Action, Stop, Stuck
from games.engine.errors import MalformedAction
from games.engine.variants import VARIANTS


def parse_action(text: str) -> Action:
    """Read an action of any variant, ignoring letter case and extra spaces."""
    text = " ".join(text.lower().split())
    if text in ("draw", "pass"):
        return Stuck(text)
    if text == Stop.DONE:
        return Stop.DONE
    for variant in VARIANTS.values():
        if play := variant.board.parse_play(text):
            return play
    plays = dict.fromkeys(f'"{text}"' for each in VARIANTS.values() for text in each.board.examples)
    raise MalformedAction(f'not an action like {", ".join(plays)}, "draw", "pass" or "done"')
