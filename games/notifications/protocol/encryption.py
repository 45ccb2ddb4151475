"""Encrypting a message for one browser (RFC 8291), and the keys that it takes."""

import os
from base64 import b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()
RECORD_SIZE = 4096
SECRET_BYTES = 16
_END_OF_LAST_RECORD = b"\x02"


def to_text(raw: bytes) -> str:
    """Bytes in the unpadded, URL-safe base64 that Web Push uses throughout."""
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def from_text(text: str) -> bytes:
    """The reverse of `to_text`, with or without padding. Raises ValueError."""
    return b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)


def new_private_key() -> str:
    return to_text(ec.generate_private_key(CURVE).private_numbers().private_value.to_bytes(32))


def read_private_key(text: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(from_text(text)), CURVE)


def read_public_key(text: str) -> ec.EllipticCurvePublicKey:
    """Raises ValueError for anything but a point of the curve."""
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, from_text(text))


def public_key_of(private_key: str) -> str:
    return to_text(_point(read_private_key(private_key).public_key()))


def encrypt(message: bytes, p256dh: str, auth: str) -> bytes:
    """The body of a push that only the browser with this key and secret can read."""
    theirs, ours, salt = read_public_key(p256dh), ec.generate_private_key(CURVE), os.urandom(16)
    our_point = _point(ours.public_key())
    both_keys = b"WebPush: info\0" + _point(theirs) + our_point
    secret = HKDF(SHA256(), 32, from_text(auth), both_keys).derive(ours.exchange(ec.ECDH(), theirs))
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    header = salt + RECORD_SIZE.to_bytes(4) + len(our_point).to_bytes(1) + our_point
    return header + AESGCM(key).encrypt(nonce, message + _END_OF_LAST_RECORD, None)


def _point(key: ec.EllipticCurvePublicKey) -> bytes:
    return key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
