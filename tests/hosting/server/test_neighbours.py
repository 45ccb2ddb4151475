"""Two unrelated servers on one host, which a browser sends the same cookies."""

import pytest

from tests.hosting.browsers import Browser
from tests.hosting.live import Table
from tests.servers import Server

pytestmark = pytest.mark.slow


@pytest.fixture
def neighbour(tmp_path):
    with Server(tmp_path) as server:
        yield server


async def test_games_outlast_an_invitation_and_forget_me_on_another_port(embedded, neighbour, tidy):
    at_home, visiting = Browser(embedded.port), Browser(neighbour.port)
    visiting.cookies = at_home.cookies
    own = await at_home.open_room(mode="bots", pace="instant")

    invitation = await tidy(Browser(neighbour.port)).open_room(mode="online")
    await visiting.get(f"/g/{invitation}/")
    tidy(await Table(invitation, [visiting]).listening())
    assert "data-seated" in (await visiting.post(f"/g/{invitation}/join/", name="Bo")).text
    assert own in (await at_home.get("/")).text

    await visiting.post("/forget/")
    assert invitation not in (await visiting.get("/")).text
    await tidy(await Table(own, [at_home]).listening()).play(2)
