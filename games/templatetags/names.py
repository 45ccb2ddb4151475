"""The names of people and nights, for templates."""

from django import template

from games.nights.render.words import night_title
from games.render.words import isolated

register = template.Library()

register.filter("isolated", isolated)
register.filter("night_title", night_title)
