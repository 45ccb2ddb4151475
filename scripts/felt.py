"""Make the nap of the felt: a small tile of faint specks, which lies over any colour.

Run it from the top of the repository: python scripts/felt.py
"""

import struct
import zlib
from pathlib import Path
from random import Random

PICTURE = Path(__file__).parent.parent / "static" / "icons" / "felt.png"
SIDE = 64
COLOURS = bytes([0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255])
OPACITIES = bytes([0, 8, 18, 6])


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def main() -> None:
    random = Random(0)
    rows = b"".join(b"\0" + random.randbytes(SIDE // 4) for _ in range(SIDE))  # Two bits a pixel.
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", SIDE, SIDE, 2, 3, 0, 0, 0),
        b"PLTE": COLOURS,
        b"tRNS": OPACITIES,
        b"IDAT": zlib.compress(rows),
        b"IEND": b"",
    }
    PICTURE.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks, chunks.values())))


if __name__ == "__main__":
    main()
