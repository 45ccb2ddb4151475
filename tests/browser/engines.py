"""Debian's WebKit and Firefox, which Playwright cannot drive, through the WebDriver commands.

WebKit takes them over HTTP. Debian has no geckodriver, so Firefox takes them on its own socket.
"""

import json
import os
import socket
import subprocess
from base64 import b64decode
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil

from tests.hosting.backends import free_port, program
from tests.servers import missing, wait_for

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The standard's key for an element's id.
PATHS = {
    "Navigate": "POST url",
    "ExecuteScript": "POST execute/sync",
    "FindElement": "POST element",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "PerformActions": "POST actions",
    "SetWindowRect": "POST window/rect",
    "TakeScreenshot": "GET screenshot",
}
# With no GPU, WebKit would draw through Mesa's software OpenGL, which crashes now and then.
WITHOUT_GL = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


class DriverError(Exception):
    """The browser could not carry out a command."""


class Window:
    def __init__(self, send):
        self.send = send

    def goto(self, url):
        self.send("Navigate", url=url)

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def has(self, selector):
        return self.run("return !!document.querySelector(arguments[0])", selector)

    def read(self, selector, attribute):
        script = "return document.querySelector(arguments[0])?.getAttribute(arguments[1])"
        return self.run(script, selector, attribute)

    def click(self, selector):
        """A real click, so it fails on what is hidden or covered."""
        self.send("ElementClick", id=self._find(selector))

    def drag(self, selector, onto):
        """With the mouse, from the middle of one element to the middle of another."""
        script = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
            return {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)}"""
        start, end = self.run(script, selector), self.run(script, onto)
        halfway = {axis: (start[axis] + end[axis]) // 2 for axis in "xy"}
        first, *onward = ({"type": "pointerMove", **point} for point in (start, halfway, end))
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *onward, up]}
        self.send("PerformActions", actions=[mouse])

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self._find(selector), text=text)

    def resize(self, width, height):
        self.send("SetWindowRect", width=width, height=height)

    def screenshot(self):
        return b64decode(self.send("TakeScreenshot", full=False))

    def _find(self, selector):
        return self.send("FindElement", using="css selector", value=selector)[ELEMENT]


@contextmanager
def webkit(folder):
    driver, xvfb = program("WebKitWebDriver", "webkit2gtk-driver"), program("Xvfb", "xvfb")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    browser = browser or missing("MiniBrowser", "on Debian, `apt install webkit2gtk-driver`")
    port = free_port()

    def request(method, path, fields):
        with closing(HTTPConnection("127.0.0.1", port, timeout=90)) as connection:
            connection.request(method, path, json.dumps(fields) if method == "POST" else None)
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        if answer.status != 200:
            raise DriverError(value)
        return value

    def send(command, **fields):
        method, path = PATHS[command].format(**fields).split()
        return request(method, f"/session/{session}/{path}", fields)

    with ExitStack() as stack:
        screen = [xvfb, "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
        display = stack.enter_context(_running(screen, folder, stdout=subprocess.PIPE))
        number = int(display.stdout.readline())
        variables = {"DISPLAY": f":{number}", **WITHOUT_GL}
        stack.enter_context(_running([driver, f"--port={port}"], folder, **variables))
        _connect(port).close()
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        wish = {"capabilities": {"alwaysMatch": options}}
        session = request("POST", "/session", wish)["sessionId"]
        yield Window(send)


@contextmanager
def firefox(folder):
    port = free_port()
    # With no names to look up, it cannot call home.
    preferences = {"marionette.port": port, "network.dns.disabled": True}
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (folder / "user.js").write_text("\n".join(lines))
    command = [program("firefox-esr", "firefox-esr"), "--headless", "--marionette"]

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(command, **fields):
        message = json.dumps([0, 0, f"WebDriver:{command}", fields]).encode()
        connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = receive()
        if error:
            raise DriverError(error["error"], error["message"])
        return result.get("value")

    with (
        _running([*command, "--no-remote", "--profile", folder], folder),
        _connect(port) as connection,
        connection.makefile("rb") as stream,
    ):
        receive()  # Its greeting.
        send("NewSession")
        yield Window(send)


def _connect(port):
    def connected():
        with suppress(OSError):
            return socket.create_connection(("127.0.0.1", port), timeout=90)

    return wait_for(connected, 90)


@contextmanager
def _running(command, home, stdout=None, **variables):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    with subprocess.Popen(command, env=environment, stdout=stdout) as process:
        try:
            yield process
        finally:
            for each in (*psutil.Process(process.pid).children(recursive=True), process):
                with suppress(psutil.NoSuchProcess):
                    each.terminate()
