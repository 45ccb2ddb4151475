"""The form that opens a pad."""

from typing import Any

from games.engine import STYLES, Rules, style_of
from games.render.set_up.form import set_up_form
from games.render.set_up.game_pictures import game_picture
from games.render.set_up.games import PARTNERS, game_name, game_played, usual_games, usual_targets
from games.render.set_up.home import words_for
from games.render.set_up.options import Fields
from games.render.set_up.style_words import STYLE_WORDS


def pad_form(rules: Rules, chosen: Fields) -> dict[str, Any]:
    style = style_of(rules)
    game = PARTNERS if style else game_played(rules.variant.name, rules.teams)
    name, _line = words_for(game, rules)
    return {
        **set_up_form(rules.variant, chosen),
        "game": game,
        "style": style,
        "name": name,
        "games": [(each, game_name(each), game_picture(each)) for each in usual_games()],
        "styles": [(each, STYLE_WORDS[each].name) for each in STYLES] if game == PARTNERS else [],
        "usual_targets": usual_targets(),
    }
