"""Running into a limit on a real server."""

import time
from itertools import count

import pytest
from websockets.exceptions import InvalidStatus


async def uses_until_refused(limit, use):
    """How many calls of `use(number)` were let through in the window that refused one."""
    windows = []
    for number in count():
        assert number <= 3 * limit.most, "nothing was refused"
        began = time.time() // limit.seconds
        answer = await use(number)
        if answer.status == 429:
            break
        windows.append((began, time.time() // limit.seconds))
    # A call that straddled two windows may have been counted in either.
    surely = sum(first == began for first, _ in windows)
    perhaps = sum(last == began for _, last in windows)
    return min(max(limit.most, surely), perhaps)


async def refused_handshake(browser, code):
    with pytest.raises(InvalidStatus) as refusal:
        await browser.open_socket(code)
    return refusal.value.response.status_code
