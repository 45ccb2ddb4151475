"""A link as a QR code."""

from typing import Any

import segno
from django.http import HttpResponse
from django.utils.safestring import SafeString

_LOOK: dict[str, Any] = {"omitsize": True, "light": "#fff", "border": 3}


def qr_response(link: str) -> HttpResponse:
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(link).save(response, kind="svg", **_LOOK)  # type: ignore[arg-type]
    return response


def qr_markup(link: str) -> SafeString:
    """A QR code as inline SVG, for a secret link that must not appear in an image's URL."""
    return SafeString(segno.make_qr(link).svg_inline(**_LOOK))
