from django import template
from django.db.models import QuerySet

from games.models import Pad
from games.pads.listing import pads_to_list
from games.pads.loading import load_pad
from games.pads.render.names import all_sides
from games.pads.render.sheet import Total, totals_of
from games.render.words import game_title

register = template.Library()

register.filter("pad_sides", all_sides)


@register.simple_tag
def pads_in_play(player_id: int | None) -> QuerySet[Pad]:
    return pads_to_list(player_id, in_play=True)


@register.simple_tag
def past_pads(player_id: int | None) -> QuerySet[Pad]:
    return pads_to_list(player_id, in_play=False)


@register.filter
def pad_totals(pad: Pad) -> list[Total]:
    try:
        return totals_of(load_pad(pad.code))
    except Pad.DoesNotExist:  # Deleted since it was listed.
        return []


@register.filter
def pad_game(pad: Pad) -> str:
    return game_title(pad.rules)
