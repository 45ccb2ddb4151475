"""How to play and the house rules, for a variant, a style, or a table's own rules."""

from typing import Any

from games.engine import Rules, style_of
from games.engine.options import BLOCKED, BONUSES, COUNT, HAND, RESERVE, SET
from games.render.boards import renderer_for
from games.render.set_up.option_words import worded_options
from games.render.set_up.style_words import STYLE_WORDS
from games.render.variant_words import VARIANT_WORDS, game_names, variant_names
from games.render.words import game_title, house_rules
from games.snapshots import RoomFacts

from . import examples


def rules_page(rules: Rules, room: RoomFacts | None) -> dict[str, Any]:
    """The context of How to play. `room` is the table that the reader came from."""
    variant, style = rules.variant, style_of(rules)
    words, tile_set = VARIANT_WORDS[variant.name], rules.tile_set
    is_own = room is not None and room.rules == rules
    renderer = renderer_for(variant.empty_board(rules, 1))
    return {
        **_heading(rules, room),
        "chosen": rules.options(),
        "words": words,
        "style": style,
        "style_words": STYLE_WORDS.get(style or ""),
        "is_own": is_own,
        "renderer": renderer,
        "draws": variant.draws,
        "drawing": variant.drawing,
        "scores_pips": words.scores_pips,
        "set_size": len(tile_set.tiles),
        "double_nine": rules[SET] == 9,
        # With no table in mind, a variant's deal is told for any number of players.
        "one_deal": is_own or bool(style),
        "left_over": len(tile_set.tiles) - rules.players * rules.hand_size,
        "forced_lead": variant.forces_opening(rules),
        "rotating_lead": variant.rotates_lead(rules),
        **renderer.rule_examples(rules),
    }


def house_rules_page(rules: Rules, room: RoomFacts | None) -> dict[str, Any]:
    """The context of the page of house rules that this variant offers."""
    options = rules.variant.options
    told_apart = (HAND, COUNT, BLOCKED)
    return {
        **_heading(rules, room),
        "variants": variant_names(),
        "house_rules": [
            (words.name, words.stated_for(rules.tile_set))
            for option, its in worded_options(rules.variant).items()
            if option not in told_apart and (option is not RESERVE or rules.variant.draws)
            for value, words in its.values.items()
            if value != option.default
        ],
        "takes_hand": HAND in options,
        "takes_bonuses": BONUSES in options,
        "counted": examples.under_each_value(rules, COUNT, out=True) if COUNT in options else None,
        "blocks": examples.under_each_value(rules, BLOCKED, out=False)
        if BLOCKED in options
        else None,
    }


def _heading(rules: Rules, room: RoomFacts | None) -> dict[str, Any]:
    shown = style_of(rules) or rules.variant.name
    table = room and _describe(room)
    return {"rules": rules, "shown": shown, "name": game_names()[shown], "table": table}


def _describe(room: RoomFacts) -> dict[str, Any]:
    return {
        "code": room.code,
        "title": game_title(room.rules),
        "players": room.rules.players,
        "house_rules": house_rules(room.rules),
        "timer": room.timer,
    }
