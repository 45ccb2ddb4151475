"""Pages that are open on the laptop when `--lan` finds that its address has changed."""

import pytest
from playwright.sync_api import expect

from games.web.qr_codes import qr_response
from tests.hosting.home_network import ON_A_HOME_NETWORK
from tests.servers import Server, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def laptop(tmp_path):
    with Server(tmp_path, "--lan", program=ON_A_HOME_NETWORK) as server:
        yield server


def test_an_open_lobby_shows_the_new_link_and_qr_code(laptop, visit):
    host, heard = visit(at=laptop), []
    host.page.on("websocket", lambda socket: socket.on("framereceived", lambda m: heard.append(m)))
    host.start("online")
    wait_for(lambda: host.state and heard)
    link = f"http://192.168.7.9:{laptop.port}/g/{host.code}/"
    with host.page.expect_response(lambda answer: "/invit" in answer.url) as code:
        (laptop.folder / "moved").touch()
    assert code.value.text() == qr_response(link).text
    expect(host.page.locator(f'input[value="{link}"]')).to_be_attached()
