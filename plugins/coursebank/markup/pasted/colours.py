"""Keeps a colour's hue, and makes it light or dark enough to read."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from typing import NamedTuple

from tinycss2 import parse_component_value_list
from tinycss2.color4 import Color, parse_color

# WCAG's least contrast for text.
READABLE = 4.5


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    def __str__(self) -> str:
        return f"#{bytes(self).hex()}"

    @property
    def is_grey(self) -> bool:
        return max(self) - min(self) < 40

    @property
    def is_paper(self) -> bool:
        """The background of the page that a text was copied from, and no highlight."""
        return min(self) >= 240 and max(self) - min(self) < 10

    @property
    def luminance(self) -> float:
        red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in self)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: "Colour") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)


BLACK, WHITE = Colour(0, 0, 0), Colour(255, 255, 255)
# The tints in web/core/theme.css that give text the least contrast.
LIGHT_PAGE, DARK_PAGE = Colour(0xEE, 0xF0, 0xFD), Colour(0x2B, 0x31, 0x50)


@lru_cache(maxsize=1024)
def colour_in(value: str) -> Colour | None:
    """The first colour in a value, as it appears on white."""
    for part in parse_component_value_list(value):
        found = parse_color(part)
        if isinstance(found, Color) and found.alpha and found.space in ("srgb", "hsl", "hwb"):
            channels = (min(1, max(0, channel)) for channel in found.to("srgb"))
            red, green, blue, _ = (round(255 * (1 - found.alpha * (1 - channel))) for channel in channels)
            return Colour(red, green, blue)
    return None


def plain_on(background: Colour) -> Colour:
    return max(BLACK, WHITE, key=background.contrast)


@lru_cache(maxsize=1024)
def readable_on(background: Colour, colour: Colour) -> Colour:
    hue, lightness, saturation = rgb_to_hls(*(channel / 255 for channel in colour))
    step = 0.01 if plain_on(background) == WHITE else -0.01
    while colour.contrast(background) < READABLE:
        lightness = min(1, max(0, lightness + step))
        colour = Colour(*(round(255 * channel) for channel in hls_to_rgb(hue, lightness, saturation)))
    return colour


def for_both_schemes(colour: Colour) -> str:
    """A value for `color`. A program that does not know `light-dark` keeps the first."""
    light = readable_on(LIGHT_PAGE, colour)
    return f"{light};color:light-dark({light},{readable_on(DARK_PAGE, light)})"
