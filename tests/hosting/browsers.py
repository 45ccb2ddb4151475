"""A browser without the browser: cookies, a kept connection, and a socket that reconnects.

It is spare, so that hundreds of them leave the processor to the server under test.
"""

import asyncio
import re
import time
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

RETRY = 0.1
NO_ANSWER = 0


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Shown(NamedTuple):
    version: int = -1
    state: str = ""
    html: str = ""

    @classmethod
    def of(cls, html):
        version = re.search(r'data-version="(\d+)"', html)
        return version and cls(int(version[1]), re.search(r'data-state="([\w-]+)"', html)[1], html)

    @property
    def actions(self):
        return re.findall(r'name="action"\s+value="([^"]+)"', self.html)


class Browser:
    """Talks to the first of `ports` on loopback, and moves on to the next when one fails."""

    def __init__(self, *ports, headers=()):
        self.ports = list(ports)
        self.headers = dict(headers)
        self.cookies = {"csrftoken": "x" * 32}
        self.shown = Shown()
        self.pushes = []  # The version, time and size of each table that came down the socket.
        self.changed = asyncio.Event()
        self.socket = self._stream = self._listener = None

    async def get(self, path, **headers):
        return await self._request("GET", path, headers)

    async def post(self, path, htmx=True, **fields):
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"],
            **({"HX-Request": "true"} if htmx else {}),
        }
        answer = await self._request("POST", path, headers, urlencode(fields).encode())
        self.show(answer.text)
        return answer

    async def open_room(self, **fields):
        answer = await self.post("/games/", htmx=False, **fields)
        assert answer.status == 302, answer
        return answer.headers["location"].split("/")[2]

    def open_socket(self, code, kind="g", query=""):
        port = self.ports[0]
        return connect(
            f"ws://127.0.0.1:{port}/ws/{kind}/{code}/{query}",
            origin=f"http://127.0.0.1:{port}",
            additional_headers={"Cookie": self._cookie()},
            ping_interval=None,
            close_timeout=1,
            proxy=None,
        )

    def listen(self, code):
        self._listener = asyncio.create_task(self._listen(code))

    def show(self, html):
        if (shown := Shown.of(html)) and shown.version > self.shown.version:
            self.shown = shown
            self.changed.set()
        return shown

    async def close(self):
        self._hang_up()
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])

    async def _listen(self, code):
        while True:
            port = self.ports[0]
            with suppress(OSError, WebSocketException):
                async with self.open_socket(code) as self.socket:
                    async for message in self.socket:
                        if shown := self.show(message):
                            size = len(message.encode())
                            self.pushes.append((shown.version, time.perf_counter(), size))
                            self.changed.set()
            self._move_on_from(port)
            await asyncio.sleep(RETRY)

    async def _request(self, method, path, headers, body=b""):
        port = self.ports[0]
        headers = {"Host": f"127.0.0.1:{port}", "Cookie": self._cookie(), **self.headers, **headers}
        lines = [f"{name}: {value}" for name, value in headers.items()]
        head = "\r\n".join([f"{method} {path} HTTP/1.1", *lines, f"Content-Length: {len(body)}"])
        try:
            if not self._stream or self._stream[0].at_eof():
                self._hang_up()
                self._stream = await asyncio.open_connection("127.0.0.1", port)
            reader, writer = self._stream
            writer.write(f"{head}\r\n\r\n".encode() + body)
            return await self._read_answer(reader)
        except (OSError, asyncio.IncompleteReadError):
            self._hang_up()
            self._move_on_from(port)
            return Answer(NO_ANSWER, {}, b"")

    async def _read_answer(self, reader):
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for name, _, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = value
            if name.lower() == "set-cookie":
                self.cookies.update([value.partition(";")[0].split("=", 1)])
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        while headers.get("transfer-encoding") == "chunked":
            size = int(await reader.readline(), 16)
            body += (await reader.readexactly(size + 2))[:-2]
            if not size:
                break
        return Answer(int(first.split()[1]), headers, body)

    def _cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def _hang_up(self):
        if self._stream:
            self._stream[1].close()
            self._stream = None

    def _move_on_from(self, port):
        if self.ports[0] == port:
            self.ports.append(self.ports.pop(0))
