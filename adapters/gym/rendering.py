"""Draws a game for `render`: as the console's text, or as a picture."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from pasyans import BadArgument, Card, Game

from ...core.errors import unknown
from ...core.rules.layout import Spot
from ..console.drawing import plain

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}
ACROSS, DOWN, MARGIN = 48, 64, 3  # the pixels of a layout's unit, and those round a card
WIDEST_STEP = {"none": 0.0, "down": 0.28, "right": 0.55}  # from card to card of a fan, in units
FELT, OUTLINE, BACK, FACE = "#1d6b45", "#124a2f", "#2b4a8b", "#fdfdf8"


def check_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in METADATA["render_modes"]:
        raise BadArgument(unknown("render mode", mode, METADATA["render_modes"]))
    return mode


def rendered(game: Game, mode: str) -> str | NDArray[np.uint8] | None:
    if mode == "rgb_array":
        return _picture(game)
    text = plain(game.state(), game.setup.layout)
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def _picture(game: Game) -> NDArray[np.uint8]:
    layout = game.setup.layout
    size = (2 * round(layout.width * ACROSS / 2), 2 * round(layout.height * DOWN / 2))  # for video
    image = Image.new("RGB", size, FELT)
    pen = ImageDraw.Draw(image)
    spots = {name: spot for name, spot in layout.zones.items() if spot.visible}
    for spot in spots.values():
        pen.rounded_rectangle(_box(spot.x, spot.y), 4, outline=OUTLINE)
    for name, spot in spots.items():
        _draw_pile(pen, spot, game.position[name])
    return np.array(image)


def _draw_pile(pen: ImageDraw.ImageDraw, spot: Spot, pile: tuple[Card, ...]) -> None:
    cards = pile[-1:] if spot.fan == "none" else pile[-(spot.shown or len(pile)) :]
    step = min(WIDEST_STEP[spot.fan], (spot.room - 1) / max(len(cards) - 1, 1))
    for number, card in enumerate(cards):
        across, down = (number * step, 0.0) if spot.fan == "right" else (0.0, number * step)
        box = _box(spot.x + across, spot.y + down)
        pen.rounded_rectangle(box, 4, FACE if card.face_up else BACK, "black")
        if card.face_up:
            ink = "#c0182a" if card.colour == "red" else "black"
            pen.text((box[0] + 4, box[1] + 1), card.name, ink, _font())


def _box(x: float, y: float) -> tuple[float, float, float, float]:
    left, top = x * ACROSS, y * DOWN
    return left + MARGIN, top + MARGIN, left + ACROSS - MARGIN, top + DOWN - MARGIN


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(13)
