"""Reading what the server sent."""

import re
from html import unescape

from selectolax.lexbor import LexborHTMLParser

from games.engine import Tile
from games.render.tiles import tile_name
from games.render.tiles.sprites import symbol_of


def text_of(sent):
    """The markup on one line, so that a pattern need not know how a template is wrapped."""
    return re.sub(r"\s*\n\s*", " ", sent if isinstance(sent, str) else sent.content.decode())


def state(sent):
    return re.search(r'id="table"[^>]* data-state="([^"]+)"', text_of(sent))[1]


def actions(sent):
    return re.findall(r'name="action" value="([^"]+)"', text_of(sent))


def words(sent):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", text_of(sent))).split())


def texts(sent, selector):
    """The words of each element that the selector finds."""
    found = LexborHTMLParser(text_of(sent)).css(selector)
    return [" ".join(node.text(separator=" ").split()) for node in found]


def tiles_named(sent, tiles):
    """Those of `tiles` that appear in any form: as notation, as a picture, or spoken."""
    html = re.sub(r'<svg class="(tile|icon)-symbols".*?</svg>', "", text_of(sent), flags=re.S)

    def appears(tile):
        forms = (str(tile), tile_name(tile), f"#{symbol_of(tile)}")
        return any(re.search(rf"(?<![\d-]){re.escape(form)}(?![\w-]|\.\d)", html) for form in forms)

    return {str(tile) for tile in (Tile.parse(str(each)) for each in tiles) if appears(tile)}
