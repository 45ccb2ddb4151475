from django import template

from games.learning.render.progress import progress_of

register = template.Library()
register.simple_tag(progress_of)
