"""What is drawn on the flat layer: text, panels and buttons."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from panda3d.core import (
    DynamicTextFont,
    Geom,
    GeomNode,
    GeomTrifans,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    SamplerState,
    TextNode,
)

from game import assets
from game.core.base.actions import Command
from game.core.content.lines import plain
from game.drawing.engine import filename

Colour = tuple[float, float, float, float]
ALIGN: dict[str, Any] = {"left": TextNode.A_left, "centre": TextNode.A_center, "right": TextNode.A_right}


def colour(code: str, alpha: float = 1.0) -> Colour:
    red, green, blue = (part / 255 for part in bytes.fromhex(code.removeprefix("#")))
    return red, green, blue, alpha


WHITE, MUTED, GOLD, RED = colour("#f4f6fb"), colour("#b9c2d4"), colour("#ffd166"), colour("#ff7b72")
BLACK = colour("#000000")
INK, PANEL, RAISED = colour("#10141f"), colour("#10141f", 0.9), colour("#2a3349")


FONT_SIZES = (12, 16, 22, 30, 42, 60, 84, 120, 168)  # pixels


@cache
def _typeface() -> DynamicTextFont:
    """Its copies share the file, which is held in memory."""
    return DynamicTextFont(filename(assets.FONT))


@cache
def font(pixels: int) -> DynamicTextFont:
    """One for each size, as glyphs scaled far from their own are a blur."""
    face = DynamicTextFont(_typeface())
    face.set_pixels_per_unit(pixels)
    face.set_scale_factor(1)
    face.set_page_size(*[256 if pixels < 40 else 512] * 2)
    face.set_minfilter(SamplerState.FT_linear)
    face.set_line_height(1.35)
    return face


def clock_face(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


class Label:
    """Text whose first line is centred on `y`. `size` is a character's height; `width` wraps it."""

    pixels_per_unit = 360.0  # the window keeps this up to date

    def __init__(
        self,
        parent: NodePath,
        text: str = "",
        x: float = 0,
        y: float = 0,
        size: float = 0.06,
        tint: Colour = WHITE,
        align: str = "centre",
        width: float = 0,
        shadow: bool = False,
    ) -> None:
        self._node, self._text, self._size = TextNode("label"), "", size
        pixels = size * Label.pixels_per_unit
        self._node.set_font(
            font(min((each for each in FONT_SIZES if each >= pixels), default=FONT_SIZES[-1]))
        )
        self._node.set_align(ALIGN[align])
        if width:
            self._node.set_wordwrap(width / size)
        if shadow:
            self._node.set_shadow(0.05, 0.05)
            self._node.set_shadow_color(0, 0, 0, 0.85)
        self.node = parent.attach_new_node(self._node)
        self.node.set_scale(size)
        self.node.set_color_scale(tint)
        self.move(x, y)
        self.set(text)

    @property
    def width(self) -> float:
        return self._node.get_width() * self._size if self._text else 0  # Panda3D leaves it unset for none

    @property
    def height(self) -> float:
        return self._node.get_num_rows() * self._node.get_line_height() * self._size

    def move(self, x: float, y: float) -> None:
        self.node.set_pos(x, 0, y - 0.36 * self._size)

    def fit(self, text: str, width: float) -> None:
        """On one line: a little smaller if it must be, and then cut short."""
        self.set(text[:120])
        while self.width > width / 0.7 and len(self._text) > 2:
            self.set(
                self._text[: min(len(self._text) - 2, int(len(self._text) * width / 0.7 / self.width))] + "…"
            )
        self.node.set_scale(self._size * min(1, width / max(self.width, 1e-6)))

    def set(self, text: str, tint: Colour | None = None) -> None:
        """Cheap when nothing has changed, so it may be called every frame."""
        if text != self._text:
            self._text = text
            self._node.set_wtext(plain(text))
        if tint:
            self.node.set_color_scale(tint)


def polygon(parent: NodePath, corners: Sequence[tuple[float, float]], tint: Colour) -> NodePath:
    """Convex, or at least all in sight of its first corner."""
    vertices = GeomVertexData("polygon", GeomVertexFormat.get_v3(), Geom.UH_static)
    writer, fan, node = GeomVertexWriter(vertices, "vertex"), GeomTrifans(Geom.UH_static), GeomNode("polygon")
    for x, y in corners:
        writer.add_data3(x, 0, y)
    fan.add_next_vertices(len(corners))
    fan.close_primitive()
    geom = Geom(vertices)
    geom.add_primitive(fan)
    node.add_geom(geom)
    path = parent.attach_new_node(node, -1)  # behind any text beside it
    path.set_color(tint)
    return path


class Box(NamedTuple):
    """By its centre."""

    x: float
    y: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2


def rounded(width: float, height: float, radius: float) -> list[tuple[float, float]]:
    """The corners of a rectangle about (0, 0), anticlockwise."""
    radius = min(radius, width / 2, height / 2)
    steps = 0 if not radius else 6 if radius < 0.2 else 24
    return [
        (
            side * (width / 2 - radius) + radius * math.cos(angle),
            rise * (height / 2 - radius) + radius * math.sin(angle),
        )
        for quarter, (side, rise) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for angle in (math.pi / 2 * (quarter + step / max(steps, 1)) for step in range(steps + 1))
    ]


def panel(parent: NodePath, box: Box, tint: Colour = PANEL, radius: float = 0.03) -> NodePath:
    path = polygon(parent, rounded(box.width, box.height, radius), tint)
    path.set_pos(box.x, 0, box.y)
    return path


class Plate:
    """A word or two on a panel."""

    def __init__(
        self, parent: NodePath, box: Box, text: str = "", tint: Colour = RAISED, size: float = 0.06
    ) -> None:
        self.box, self.node = box, parent.attach_new_node("plate")
        self.face = panel(self.node, box, tint)
        self.label = Label(self.node, text, box.x, box.y, size)


class Button(Plate):
    """A click on it gives `target`: an action, or something that the script takes."""

    def __init__(
        self,
        parent: NodePath,
        target: Command,
        box: Box,
        text: str = "",
        tint: Colour = RAISED,
        size: float = 0.06,
    ) -> None:
        super().__init__(parent, box, text, tint, size)
        self.target = target

    def hit(self, x: float, y: float) -> bool:
        """For a point on the flat layer."""
        if self.node.is_hidden():
            return False
        local = self.node.get_relative_point(self.node.get_top(), (x, 0, y))
        return self.box.holds(local.x, local.z)
