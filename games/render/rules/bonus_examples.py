"""How to play's example of a bonus: a few turns, which the engine plays and scores."""

from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.safestring import SafeString

from games.engine import Deal, Position, Reason, RoundStart, Rules, parse_action, parse_tiles
from games.render.board_renderer import BoardRenderer
from games.render.reckoning import in_sentences
from games.render.scores import bonus_name
from games.render.story import in_full, turns_of
from games.render.words import isolated

from .examples import LATE, PLAYERS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class Scene(NamedTuple):
    """The script of a bonus's example: its rule, the hands, and the actions to play."""

    rule: "Words"
    hands: tuple[str, ...]
    actions: str
    turns_told: int = 1


class BonusExample(NamedTuple):
    name: str
    rule: str
    board: SafeString
    told: list[SafeString]


def bonus_example(
    rules: Rules,
    renderer: type[BoardRenderer[Any]],
    reason: Reason,
    scene: Scene,
    points: dict[str, int],
) -> BonusExample:
    """Play a scene through and describe it. `points` fill in the scene's rule."""
    hands = tuple(map(parse_tiles, scene.hands))
    held = {tile for hand in hands for tile in hand}
    deal = Deal(hands, tuple(tile for tile in rules.tile_set.tiles if tile not in held))
    start = RoundStart(LATE + 1, (0,) * rules.players, 0, LATE)
    now = Position.dealt(rules, deal, start).apply_all(map(parse_action, scene.actions.split(";")))
    assert reason in [item.reason for item in now.scored], f"the example of {reason} earns none"
    shown = renderer(now.board)
    told = [
        in_full(turn, isolated(PLAYERS[turn.seat].name), shown)
        for turn in turns_of(now.events)[-scene.turns_told :]
    ]
    if now.outcome:
        told += in_sentences(rules, now.outcome, PLAYERS)
    return BonusExample(bonus_name(reason), scene.rule % points, shown.example(), told)
