"""Telling a player's devices apart, by what their browsers say of themselves."""

import re

from games.models import DeviceKind

# In both lists the first match counts, since each later pattern is also claimed by earlier ones.
_KINDS = {
    "iPhone|iPod": DeviceKind.IPHONE,
    "iPad": DeviceKind.IPAD,
    "Android.*Mobile": DeviceKind.ANDROID_PHONE,
    "Android": DeviceKind.ANDROID_TABLET,
    "CrOS": DeviceKind.CHROMEBOOK,
    "Macintosh": DeviceKind.MAC,
    "Windows": DeviceKind.WINDOWS,
    "Linux": DeviceKind.LINUX,
}
_BROWSERS = {
    "Instagram": "Instagram",
    "Messenger|Orca-Android": "Messenger",
    "FBAN|FBAV": "Facebook",
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Safari": "Safari",
}
LONGEST = 400


def kind_and_browser(user_agent: str) -> tuple[str, str]:
    """The device's kind and the browser's name. Either is empty if it cannot be told."""
    said = user_agent[:LONGEST]
    kinds = (kind for pattern, kind in _KINDS.items() if re.search(pattern, said))
    browsers = (name for pattern, name in _BROWSERS.items() if re.search(pattern, said))
    return next(kinds, ""), next(browsers, "")
