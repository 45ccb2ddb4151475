import re
from pathlib import Path

CSS = Path(__file__).parents[2] / "static" / "css"
STYLE_SHEET = (CSS / "tiles.css").read_text()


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


def test_each_number_on_an_inked_board_has_its_own_colour_with_aa_contrast():
    inked = (CSS / "inks.css").read_text()
    on_ivory, on_ebony = re.findall(r"body:has\(\.inked\) \{\n(.*?)\}", inked, re.S)
    for look, face, count in ((on_ivory, "f6eed9", 13), (on_ebony, "1f2026", 11)):
        inks = set(re.findall(r"#(\w{6});", look))
        assert len(inks) == count
        for ink in inks:
            dark, light = sorted(map(luminance, (face, ink)))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, ink
