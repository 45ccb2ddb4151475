import re
from pathlib import Path

STYLE_SHEET = (Path(__file__).parents[2] / "static" / "css" / "tiles.css").read_text()


def luminance(colour):
    shares = (channel / 255 for channel in bytes.fromhex(colour))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_each_number_to_nine_has_its_own_colour_with_aa_contrast():
    look = re.search(r'\[data-tiles="colour"\] \{(.*?)\}', STYLE_SHEET, re.S)[1]
    colours = dict(re.findall(r"--([\w-]+): #(\w{6});", look))
    inks = {colours[f"ink{number}"] for number in range(10)}
    assert len(inks) == 10
    for ink in inks:
        assert (luminance(colours["tile-face"]) + 0.05) / (luminance(ink) + 0.05) >= 4.5, ink
