from django import template
from django.db.models import QuerySet

from games.models import Game, Night, Occasion, Table
from games.nights.facts import NightFacts
from games.nights.listing import nights_to_list, seasons_to_list
from games.nights.loading import load_night
from games.nights.render.time_left import time_left
from games.nights.render.words import night_title
from games.render.words import game_title
from games.services.people.keys import key_of

register = template.Library()

register.filter("night_title", night_title)
register.filter("time_left", time_left)


@register.filter
def night_game(night: Night) -> str:
    return game_title(night.rules)


@register.simple_tag
def nights_in_play(player_id: int | None) -> QuerySet[Night]:
    return nights_to_list(player_id, in_play=True)


@register.simple_tag
def past_nights(player_id: int | None) -> QuerySet[Night]:
    return nights_to_list(player_id, in_play=False)


@register.simple_tag
def seasons(player_id: int | None) -> QuerySet[Night]:
    return seasons_to_list(player_id)


@register.simple_tag
def night_going_on(game: Game, player_id: int | None) -> NightFacts | None:
    """The game's night, if the player may still have a table to go to in it."""
    if game.room.occasion != Occasion.NIGHT:
        return None
    code = Table.objects.filter(room=game.room).values_list("night__code", flat=True).first()
    night = load_night(code) if code else None
    return night if night and not night.over and night.entrant_of(player_id) else None


@register.simple_tag
def table_with_pad(pad_id: int) -> Table | None:
    return Table.objects.filter(pad=pad_id).select_related("night").first()


@register.filter
def has_key(player_id: int | None) -> bool:
    return key_of(player_id) is not None
