"""The methods that a view may allow, and whether a POST confirms what it asks for."""

from django.http import HttpRequest
from django.views.decorators.http import require_http_methods

READING, POSTING = ("GET", "HEAD"), ("POST",)

require_get_or_post = require_http_methods([*READING, *POSTING])


def is_sure(request: HttpRequest) -> bool:
    """Whether the form confirms an action that would otherwise ask first."""
    return request.POST.get("sure") == "on"
