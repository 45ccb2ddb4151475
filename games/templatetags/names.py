from django import template

from games.render.words import isolated

register = template.Library()

register.filter("isolated", isolated)
