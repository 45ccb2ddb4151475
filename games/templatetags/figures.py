"""Numbers for templates."""

from django import template

from games.render.scores import figure

register = template.Library()

register.filter("figure", figure)
