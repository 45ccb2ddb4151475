"""The games and styles that the form of a score pad or a club night can be switched to."""

from collections.abc import Iterable
from typing import Any

from games.engine import STYLES, Rules
from games.render.set_up.game_pictures import game_picture
from games.render.set_up.games import PARTNERS, game_name, usual_games
from games.render.set_up.style_words import STYLE_WORDS


def games_offered() -> dict[str, Rules]:
    """The usual rules of each game and each style, by its name."""
    return {**usual_games(), **STYLES}


def game_chooser(chosen: str, carried: Iterable[str]) -> dict[str, Any]:
    """The context of `club/game_chooser.html`, with this game or style chosen.

    What is typed in the `carried` fields goes along in the query when another is chosen.
    """
    game = PARTNERS if chosen in STYLES else chosen
    return {
        "chosen": chosen,
        "game": game,
        "name": STYLE_WORDS[chosen].name if chosen in STYLES else game_name(chosen),
        "games": [(each, game_name(each), game_picture(each)) for each in usual_games()],
        "styles": [(each, STYLE_WORDS[each].name) for each in STYLES] if game == PARTNERS else [],
        "carried": " ".join(carried),
    }
