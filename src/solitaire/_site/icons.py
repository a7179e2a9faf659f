"""Draws the app's icon: two aces fanned on the felt.

Lengths are fractions of the icon's side. The cards keep within the central circle that launchers
never crop, so one picture serves as both the plain and the maskable icon.
"""

import io
import math
from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

SIZES = (180, 192, 512)
_CANVAS = 1024  # Drawn large and scaled down, which smooths the edges.
_FELT, _FELT_EDGE, _SHADOW = "#1f7a50", "#0b3623", "#03140c"
_IVORY, _GOLD, _RED, _BLACK = "#fbf7ec", "#d9ae45", "#c22f2f", "#17201c"
_CARD_WIDTH, _CARD_HEIGHT, _CORNER = 0.385, 0.54, 0.036

Outline = list[tuple[float, float]]
Curve = tuple[complex, complex, complex, complex]

# The right half of each shape, from top to bottom, as cubic Bézier curves.
_HEART: list[Curve] = [
    (-0.5j, 0.12 - 1.08j, 0.96 - 1.08j, 0.96 - 0.36j),
    (0.96 - 0.36j, 0.96 + 0.14j, 0.3 + 0.48j, 1j),
]
_SPADE: list[Curve] = [
    (-1.05j, 0.26 - 0.56j, 0.9 - 0.3j, 0.9 + 0.2j),
    (0.9 + 0.2j, 0.9 + 0.68j, 0.3 + 0.8j, 0.07 + 0.38j),
    (0.07 + 0.38j, 0.08 + 0.7j, 0.18 + 0.9j, 0.36 + 1j),
]


@cache
def icon_files() -> dict[str, bytes]:
    shade = Image.radial_gradient("L")
    icon = ImageOps.colorize(shade, _FELT, _FELT_EDGE).resize((_CANVAS, _CANVAS))
    _lay(icon, _card(_HEART, _RED, pip_at=(-0.085, -0.135), pip_size=0.06), 14, (0.415, 0.49))
    _lay(icon, _card(_SPADE, _BLACK, pip_at=(0, 0), pip_size=0.135), -9, (0.585, 0.51))
    return {f"icon-{size}.png": _png(icon, size) for size in SIZES}


def _card(pip: list[Curve], ink: str, pip_at: tuple[float, float], pip_size: float) -> Image.Image:
    card = Image.new("RGBA", (_pixels(_CARD_WIDTH), _pixels(_CARD_HEIGHT)), _IVORY + "00")
    pen = ImageDraw.Draw(card)
    pen.rounded_rectangle(_inset(card, 0), _pixels(_CORNER), fill=_IVORY)
    pen.rounded_rectangle(_inset(card, 0.02), _pixels(0.02), outline=_GOLD, width=_pixels(0.005))
    x, y = card.width / 2 + _pixels(pip_at[0]), card.height / 2 + _pixels(pip_at[1])
    scale = _pixels(pip_size)
    pen.polygon([(x + across * scale, y + down * scale) for across, down in _outline(pip)], ink)
    return card


def _lay(icon: Image.Image, card: Image.Image, degrees: int, centre: tuple[float, float]) -> None:
    softened = ImageOps.expand(card, 4, _IVORY + "00").filter(ImageFilter.GaussianBlur(0.8))
    turned = softened.rotate(degrees, Image.Resampling.BILINEAR, expand=True)
    left, top = _pixels(centre[0]) - turned.width // 2, _pixels(centre[1]) - turned.height // 2
    shadow = Image.new("L", icon.size)
    shadow.paste(130, (left, top + _pixels(0.012)), turned)
    icon.paste(_SHADOW, mask=shadow.filter(ImageFilter.GaussianBlur(_pixels(0.016))))
    icon.paste(turned, (left, top), turned)


def _outline(right_half: list[Curve], steps: int = 24) -> Outline:
    points = [_along(curve, step / steps) for curve in right_half for step in range(steps + 1)]
    return [(p.real, p.imag) for p in points] + [(-p.real, p.imag) for p in reversed(points)]


def _along(curve: Curve, t: float) -> complex:
    return sum(math.comb(3, i) * t**i * (1 - t) ** (3 - i) * p for i, p in enumerate(curve))


def _inset(card: Image.Image, margin: float) -> tuple[int, int, int, int]:
    edge = _pixels(margin)
    return edge, edge, card.width - 1 - edge, card.height - 1 - edge


def _pixels(length: float) -> int:
    return round(length * _CANVAS)


def _png(icon: Image.Image, size: int) -> bytes:
    file = io.BytesIO()
    icon.resize((size, size), Image.Resampling.LANCZOS, reducing_gap=2).save(file, "PNG")
    return file.getvalue()
