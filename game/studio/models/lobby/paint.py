"""Flat shapes, and a canvas to paint them on. The centre is (0, 0), and y runs up from -1 to 1."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from game.studio.models.kit import Array, rgb

Point = tuple[float, float]
FINE = 4  # samples along a pixel's side


@dataclass(frozen=True)
class Shape:
    """All that lies within any of its outlines. `+` joins two."""

    outlines: tuple[Array, ...]

    def __add__(self, other: "Shape") -> "Shape":
        return union([self, other])

    def at(self, x: float = 0, y: float = 0, size: float = 1, turn: float = 0) -> "Shape":
        """Scaled, turned anticlockwise by degrees, and then moved."""
        cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
        matrix = size * np.array([[cos, sin], [-sin, cos]])
        return Shape(tuple(outline @ matrix + (x, y) for outline in self.outlines))

    def flipped(self) -> "Shape":
        return Shape(tuple(outline * (-1, 1) for outline in self.outlines))

    def mirrored(self) -> "Shape":
        return self + self.flipped()


def union(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(outline for shape in shapes for outline in shape.outlines))


def poly(*corners: ArrayLike) -> Shape:
    return Shape((np.array(corners, float),))


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360, squash: float = 1) -> Array:
    """Points, between two angles in degrees."""
    angles = np.radians(np.linspace(start, end, 4 + int(abs(end - start) / 40 * (1 + 14 * radius))))
    return np.stack([x + radius * np.cos(angles), y + radius * squash * np.sin(angles)], axis=1)


def curve(*through: Point, closed: bool = False) -> Array:
    """Points, on a smooth path."""
    points = [*through, through[0]] if closed else through
    spline = CubicSpline(range(len(points)), points, bc_type="periodic" if closed else "natural")
    return np.asarray(spline(np.linspace(0, len(points) - 1, 12 * len(points))))


def disc(x: float, y: float, radius: float, squash: float = 1) -> Shape:
    return poly(*arc(x, y, radius, squash=squash))


def blob(*through: Point) -> Shape:
    return poly(*curve(*through, closed=True))


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    across, up = width / 2 - radius, height / 2 - radius
    corners = enumerate(((across, up), (-across, up), (-across, -up), (across, -up)))
    return poly(*np.concatenate([arc(x + i, y + j, radius, 90 * n, 90 * n + 90) for n, (i, j) in corners]))


def stroke(width: float, *through: ArrayLike) -> Shape:
    """A line with round ends and joins."""
    points = np.array(through, float)
    pieces = []
    for start, end in pairwise(points):
        heading = np.degrees(np.arctan2(*(end - start)[::-1]))
        ends = ((start, heading + 90), (end, heading - 90))
        pieces.append(poly(*np.concatenate([arc(x, y, width / 2, at, at + 180) for (x, y), at in ends])))
    return union(pieces)


def star(points: int, inner: float) -> Shape:
    angles, radii = np.arange(2 * points) * np.pi / points, np.tile([1, inner], points)
    return poly(*np.stack([radii * np.sin(angles), radii * np.cos(angles)], axis=1))


@dataclass(frozen=True)
class Fade:
    """Colours spread evenly from one point to another. `#rrggbbaa` is see-through."""

    colours: str
    start: Point = (0, 1)
    end: Point = (0, -1)

    def over(self, x: Array, y: Array) -> Array:
        across, up = np.subtract(self.end, self.start)
        along = ((x - self.start[0]) * across + (y - self.start[1]) * up) / (across**2 + up**2)
        stops = np.array([_rgba(code) for code in self.colours.split()])
        return np.dstack([np.interp(along, np.linspace(0, 1, len(stops)), part) for part in stops.T])


def down(colours: str, top: float, bottom: float) -> Fade:
    return Fade(colours, (0, top), (0, bottom))


def _rgba(code: str) -> Array:
    return np.append(rgb(code), 1)[:4]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._unit = height / 2
        self._x = (np.arange(width)[None, :] + 0.5 - width / 2) / self._unit
        self._y = (height / 2 - np.arange(height)[:, None] - 0.5) / self._unit
        self._pixels = np.zeros((height, width, 4))  # each colour is multiplied by its alpha

    def image(self) -> Array:
        alpha = self._pixels[..., 3:]
        # What is clear takes the mean colour, or filtering would draw a dark fringe round every edge.
        mean = self._pixels[..., :3].sum(axis=(0, 1)) / alpha.sum()
        return np.dstack([np.where(alpha > 0, self._pixels[..., :3] / np.maximum(alpha, 1e-9), mean), alpha])

    def wash(self, colours: str) -> None:
        """The whole canvas, from the top down."""
        self.fill(rect(0, 0, 20, 2), Fade(colours))

    def fill(self, shape: Shape, paint: str | Fade, within: Shape | None = None) -> None:
        height, width, _ = self._pixels.shape
        corners = self._in_pixels(np.concatenate(shape.outlines))
        left, top = np.clip(np.floor(corners.min(axis=0)), 0, (width, height)).astype(int)
        right, bottom = np.clip(np.ceil(corners.max(axis=0)), 0, (width, height)).astype(int)
        rows, columns = slice(top, bottom), slice(left, right)
        inside = self._inside(shape, rows, columns)
        if within:
            inside &= self._inside(within, rows, columns)
        cover = inside.reshape(bottom - top, FINE, right - left, FINE).mean(axis=(1, 3))
        colour = _rgba(paint) if isinstance(paint, str) else paint.over(self._x[:, columns], self._y[rows])
        _lay(self._pixels[rows, columns], colour, cover)

    def glow(self, x: float, y: float, radius: float, colour: str, squash: float = 1) -> None:
        reach = np.minimum(1, np.hypot(self._x - x, (self._y - y) / squash) / radius)
        _lay(self._pixels, _rgba(colour), (1 - reach) ** 2 * (1 + reach))

    def _in_pixels(self, points: Array) -> Array:
        return np.asarray(points * (self._unit, -self._unit) + np.array(self._pixels.shape[1::-1]) / 2)

    def _inside(self, shape: Shape, rows: slice, columns: slice) -> np.ndarray:
        """For each sample, by counting the edges that its row has crossed on the way to it."""
        height, width = (rows.stop - rows.start) * FINE, (columns.stop - columns.start) * FINE
        crossings = np.zeros((height, width + 1), np.int16)
        for outline in shape.outlines:
            x, y = ((self._in_pixels(outline) - (columns.start, rows.start)) * FINE).T
            next_x, next_y = np.roll(x, -1), np.roll(y, -1)
            first, last = np.clip(np.ceil([np.minimum(y, next_y), np.maximum(y, next_y)]), 0, height)
            edge = np.repeat(np.arange(len(x)), (last - first).astype(int))
            row = first[edge] + np.arange(len(edge)) - np.searchsorted(edge, edge)
            column = x[edge] + (row - y[edge]) * (next_x - x)[edge] / (next_y - y)[edge]
            way = np.sign((next_y - y)[edge] * (x @ next_y - y @ next_x)).astype(np.int16)
            np.add.at(crossings, (row.astype(int), np.clip(np.ceil(column), 0, width).astype(int)), way)
        return np.asarray(crossings.cumsum(axis=1, dtype=np.int16)[:, :-1] != 0)


def _lay(pixels: Array, colour: Array, cover: Array) -> None:
    alpha = (cover * colour[..., 3])[..., None]
    pixels *= 1 - alpha
    pixels[..., :3] += colour[..., :3] * alpha
    pixels[..., 3:] += alpha
