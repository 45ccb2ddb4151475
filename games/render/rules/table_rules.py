"""A table's rules in plain sentences, for those who are about to play by them."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Rules
from games.engine.options import TARGET
from games.engine.styles import deciding_options
from games.engine.variants import triangle_points
from games.render.caching import cached
from games.render.deadlines import time_for_a_move
from games.render.set_up.option_words import worded_options
from games.render.variant_words import VARIANT_WORDS
from games.snapshots import RoomFacts


@cached()
def rule_sentences(rules: Rules) -> tuple[str, ...]:
    """The rules as sentences, leaving out any option that makes no difference."""
    game, deciding = VARIANT_WORDS[rules.variant.name], deciding_options(rules)
    counts = {"players": rules.players, "tiles": rules.hand_size}
    sentences = [
        game.gist,
        _("Two pairs of partners play, with %(tiles)s tiles each and a score for each pair.")
        % counts
        if rules.teams
        else _("%(players)s players, each on their own, take %(tiles)s tiles each.") % counts,
    ]
    if rules.target and rules.variant.exact_target:
        exactly = _(
            "The first to exactly %(target)s wins. A play that goes past it scores nothing."
        )
        sentences.append(exactly % {"target": rules.target})
    elif TARGET.name in deciding:
        sentences.append(
            _("The first to %(target)s points wins the game.") % {"target": rules.target}
            if rules.target
            else _("The game is a single round.")
        )
    elif rules.rounds:
        sentences.append(_rounds(rules.rounds))
    sentences += game.essentials
    sentences += _scoring_of_tiles() if game.scores_pips else [str(game.counting)]
    for option, words in worded_options(rules.variant).items():
        if option.name in deciding and words.values:
            sentences.append(words.values[rules[option]].stated_for(rules.tile_set))
    sentences.append(game.rounding)
    return tuple(str(sentence) for sentence in sentences if sentence)


def table_sentences(room: RoomFacts) -> list[str]:
    return [*rule_sentences(room.rules), *_time_allowed(room)] if room.rules.known else []


def timer_sentences(timer: int) -> list[str]:
    timed = _("After %(seconds)s seconds, the computer plays your turn.") % {"seconds": timer}
    return [timed] if timer else []


def _time_allowed(room: RoomFacts) -> list[str]:
    if not room.policy.over_days:
        return timer_sentences(room.timer)
    unattended = _("The game is played over days. Draws, passes and deals are made for you.")
    if not room.days:
        overdue = _("After 30 days with no move, the others may count it as given up by you.")
        return [unattended, overdue]
    return [
        unattended,
        _("After %(days)s, the computer plays your turn.") % {"days": time_for_a_move(room.days)},
        _("After three of those in a row, the others may count it as given up by you."),
    ]


def _rounds(count: int) -> str:
    if count == 1:
        return _("The game is a single round.")
    sentence = ngettext("The game has %(count)s round.", "The game has %(count)s rounds.", count)
    return sentence % {"count": count}


def _scoring_of_tiles() -> list[str]:
    drawing = triangle_points.TrianglePoints.drawing
    figures = {
        "bridge": triangle_points.BRIDGE,
        "hexagon": triangle_points.HEXAGONS[1],
        "draw": drawing.cost,
        "pass": drawing.pass_cost,
        "most": drawing.most,
        "out": triangle_points.GOING_OUT,
    }
    sentences = (
        _(
            "A tile scores its pips, with %(bridge)s more for a bridge or %(hexagon)s for a "
            "hexagon."
        ),
        _("Drawing costs %(draw)s a tile, and passing after %(most)s draws costs %(pass)s more."),
        _("Going out scores %(out)s and the pips left in the opponents’ hands."),
    )
    return [sentence % figures for sentence in sentences]
