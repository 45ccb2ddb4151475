"""Learn: a way in to the rules of each game and style."""

from typing import Any

from games.render.set_up.game_pictures import game_picture, style_emblem
from games.render.set_up.style_words import STYLE_WORDS
from games.render.variant_words import VARIANT_WORDS


def learn_page() -> dict[str, Any]:
    return {
        "games": [(key, words, game_picture(key)) for key, words in VARIANT_WORDS.items()],
        "styles": [(key, words, style_emblem(key)) for key, words in STYLE_WORDS.items()],
    }
