"""The sentences for the coach's reasons that come from playing the round out, or solving it."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bots import HintReason


def sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
    figure = values.get("figure", 0)
    return {
        HintReason.LIKELY_STUCK: _(
            "%(name)s is stuck next turn %(figure)d%% of the time, against %(against)d%% after "
            "%(rival)s."
        ),
        HintReason.SELDOM_STUCK: _(
            "Your risk of being stuck next turn is %(figure)d%%, against %(against)d%% after "
            "%(rival)s."
        ),
        HintReason.PARTNER_SELDOM_STUCK: _(
            "Your partner’s risk of being stuck next turn is %(figure)d%%, against %(against)d%% "
            "after %(rival)s."
        ),
        HintReason.GOES_ON_TO_SCORE: _(
            "Counting later turns, you score about %(lead)d more than with %(rival)s."
        ),
        HintReason.CONCEDES_LESS: _(
            "In the turns that follow, %(name)s scores about %(lead)d less than after %(rival)s."
        ),
        HintReason.OFTEN_BLOCKS: _(
            "A block suits you, and comes %(figure)d%% of the time, against %(against)d%% after "
            "%(rival)s."
        ),
        HintReason.SELDOM_BLOCKS: _(
            "A block would hurt you, and comes %(figure)d%% of the time, against %(against)d%% "
            "after %(rival)s."
        ),
        HintReason.HARDER_TO_LAY: _(
            "If kept, this tile is never played %(against)d%% of the time, against "
            "%(figure)d%% for %(rival_tile)s."
        ),
        HintReason.STUCK_LESS: _(
            "You are stuck %(turns)s times on average, against %(turns_against)s after %(rival)s."
        ),
        HintReason.STUCK_MORE: _(
            "%(name)s is stuck %(turns)s times on average, against %(turns_against)s after "
            "%(rival)s."
        ),
        HintReason.OFTEN_OUT: _(
            "You go out %(figure)d%% of the time, against %(against)d%% after %(rival)s."
        ),
        HintReason.SIDE_OFTEN_OUT: _(
            "You or your partner go out %(figure)d%% of the time, against %(against)d%% after "
            "%(rival)s."
        ),
        HintReason.SELDOM_OUT: _(
            "%(name)s goes out %(figure)d%% of the time, against %(against)d%% after %(rival)s."
        ),
        HintReason.LEFT_WITH_LESS: ngettext(
            "You are left with %(figure)d pip on average, against %(against)d after %(rival)s.",
            "You are left with %(figure)d pips on average, against %(against)d after %(rival)s.",
            figure,
        ),
        HintReason.LEFT_WITH_MORE: _(
            "%(name)s is left with %(figure)d pips on average, against %(against)d after %(rival)s."
        ),
        HintReason.SOON_HOLDS_LESS: _(
            "A few turns on, your pips average %(figure)d, against %(against)d after %(rival)s."
        ),
        HintReason.SOON_HOLDS_MORE: _(
            "A few turns on, %(name)s holds %(figure)d pips on average, against %(against)d after "
            "%(rival)s."
        ),
        HintReason.WINS_BY_FORCE: _(
            "Count the tiles: with best play this wins the round, and %(rival)s does not."
        ),
        HintReason.GAINS_BY_FORCE: ngettext(
            "Count the tiles: with best play this ends %(points)d point better than %(rival)s.",
            "Count the tiles: with best play this ends %(points)d points better than %(rival)s.",
            values.get("points", 0),
        ),
        HintReason.ABOUT_EQUAL: _("This and %(rival)s are about equal."),
        HintReason.CLOSE_CALL: _("It is too close to call between this and %(rival)s."),
        HintReason.BEST_ON_BALANCE: _(
            "No one reason stands out, but played out it does better than %(rival)s."
        ),
    }
