"""Single tiles, as SVG and in words. Styled by tiles.css."""

from .names import a_number, number_name, tile_name
from .pictures import tile_back, tile_picture
from .sprites import symbols

__all__ = ["a_number", "number_name", "symbols", "tile_back", "tile_name", "tile_picture"]
