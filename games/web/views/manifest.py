"""The web app manifest, for putting the site on a home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.web.requests import preferences_of

_ICONS = (
    ("icon-192.png", "192x192", "any"),
    ("icon-512.png", "512x512", "any"),
    ("maskable-512.png", "512x512", "maskable"),
)


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    home, colour = reverse("home"), preferences_of(request).theme_colour
    content = {
        "id": home,
        "name": _("Dominoes"),
        "description": _("Dominoes in your browser. Free, with no ads and no sign-up."),
        "lang": get_language(),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "categories": ["games"],
        "icons": [
            {"src": static(f"icons/{name}"), "sizes": sizes, "type": "image/png", "purpose": use}
            for name, sizes, use in _ICONS
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")
