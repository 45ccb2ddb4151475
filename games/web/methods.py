"""The methods that a view may allow, and whether a POST confirms what it asks for."""

from django.http import HttpRequest

READING, POSTING = ("GET", "HEAD"), ("POST",)


def is_sure(request: HttpRequest) -> bool:
    """Whether the form confirms an action that would otherwise ask first."""
    return request.POST.get("sure") == "on"
