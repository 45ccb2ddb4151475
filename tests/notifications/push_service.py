"""A push service on loopback, which checks and decrypts what it gets, as a browser would."""

import hmac
import json
import os
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HANG = "hang"


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def decrypt(body, key, auth):
    def derive(salt, material, info, length):
        extracted = hmac.digest(salt, material, "sha256")
        return hmac.digest(extracted, info + b"\1", "sha256")[:length]

    salt, record_size, sender, record = body[:16], body[16:20], body[21:86], body[86:]
    assert body[20] == len(sender)
    assert len(record) < int.from_bytes(record_size)
    shared = key.exchange(ec.ECDH(), key_at(sender))
    material = derive(auth, shared, b"WebPush: info\0" + point_of(key) + sender, 32)
    cipher = AESGCM(derive(salt, material, b"Content-Encoding: aes128gcm\0", 16))
    padded = cipher.decrypt(derive(salt, material, b"Content-Encoding: nonce\0", 12), record, None)
    assert padded.rstrip(b"\0").endswith(b"\2")
    return padded.rstrip(b"\0")[:-1]


class Received(NamedTuple):
    content: dict
    headers: dict
    claims: dict
    site_key: str


class Inbox:
    """One browser's subscription. `answers` are given in turn, and after them 201."""

    def __init__(self, service, endpoint):
        self.service, self.endpoint = service, endpoint
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.answers, self.calls = [], []

    @property
    def fields(self):
        keys = {"p256dh": encoded(point_of(self.key)), "auth": encoded(self.auth)}
        return {"endpoint": self.endpoint, **keys}

    @property
    def received(self):
        return [self._open(*call) for call in self.calls]

    def take(self):
        """The title and body of each message since this was last called."""
        words = [(each.content["title"], each.content["body"]) for each in self.received]
        self.calls.clear()
        return words

    def _open(self, headers, body):
        assert len(body) <= 4096
        assert headers["Content-Encoding"] == "aes128gcm"
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["Authorization"]).groups()
        claims = jwt.decode(token, key_at(decoded(key)), ["ES256"], audience=self.service.origin)
        return Received(json.loads(decrypt(body, self.key, self.auth)), headers, claims, key)


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.inboxes, self.connections, self.released = {}, 0, threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def inbox(self):
        path = f"/send/{len(self.inboxes)}"
        return self.inboxes.setdefault(path, Inbox(self, self.origin + path))

    def verify_request(self, *request):
        self.connections += 1
        return True

    def __exit__(self, *exception):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.path]
        answer = inbox.answers.pop(0) if inbox.answers else (201, {})
        inbox.calls.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        if answer == HANG:
            self.server.released.wait(120)
            return
        self.send_response(answer[0])
        for name, value in answer[1].items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *line):
        pass
