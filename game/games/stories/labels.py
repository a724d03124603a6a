"""The names of what is heard, each near its owner and covering nothing that matters."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from panda3d.core import NodePath

from game.drawing.effects import show
from game.drawing.widgets import INK, Box, Colour, Label, panel
from game.games.stories.glows import Thread

SIZE, WIDEST = 0.05, 17  # a character's height; a row's length in those
MOST = 24
GAPS = (0.012, 0.06, 0.12, 0.2, 0.3, 0.42, 0.56)  # from the owner
WAYS = ((0, 1), (1, 0), (0, -1), (1, 1), (1, -1), (-1, 0), (-1, 1), (-1, -1))  # outwards and up, best first
CLEAR = 0.008  # between any two boxes


class Named(NamedTuple):
    key: Hashable
    text: str
    tint: Colour
    owner: Box


class Tag:
    """Text on a dark ground, so that it can be read against any set."""

    def __init__(self, parent: NodePath, size: float) -> None:
        self.node, self._size = parent.attach_new_node("tag"), size
        self._label = Label(self.node, size=size, width=WIDEST * size)
        self._ground, self._text, self.size = self.node.attach_new_node("ground"), "", (0.0, 0.0)
        self.node.hide()

    def write(self, text: str, tint: Colour) -> None:
        self._label.set(text, tint)
        if text != self._text:
            self._text, self.size = text, (self._label.width + 0.06, self._label.height + 0.024)
            self._label.move(0, (self._label.height - 1.35 * self._size) / 2 + 0.004)
            self._ground.remove_node()
            self._ground = panel(self.node, Box(0, 0, *self.size), INK, 0.022)


class Labels:
    def __init__(self, parent: NodePath, scale: float) -> None:
        threads, tags = parent.attach_new_node("threads"), parent.attach_new_node("tags")
        self._pool = [(Tag(tags, SIZE * scale), Thread(threads)) for _ in range(MOST)]
        self._slots: dict[Hashable, int] = {}  # a name keeps its place while it can, or it would dance
        self.placed: dict[Named, Box] = {}

    def lay_out(self, names: Sequence[Named], listed: Sequence[Named], taken: list[Box], within: Box) -> None:
        """The first names get the best places, and one with no room is left out.

        `listed` are of what has no place, and run down the top left corner, as far as they fit.
        """
        slots, self._slots, self.placed = self._slots, {}, {}
        left, top = within.x - within.width / 2, within.y + within.height / 2
        pool = iter(self._pool)
        for name, (tag, thread) in zip([*names, *listed], pool, strict=False):
            tag.write(name.text, name.tint)
            width, height = tag.size
            places: Iterable[tuple[int, Box]]
            if name in listed:
                row = Box(left + width / 2, top - height / 2, width, height)
                top -= height + 1.5 * CLEAR
                places = [(0, row)] if within.holds(row.x, top) else []
            else:
                places = _places(name.owner, tag.size, within, slots.get(name.key, 0))
            free = (each for each in places if not any(overlap(each[1], other) for other in taken))
            slot, box = next(free, (0, None))
            show(tag.node, box)
            show(thread.node, box and slot)
            if box:
                self._slots[name.key], self.placed[name] = slot, box
                taken.append(box)
                tag.node.set_pos(box.x, 0, box.y)
                thread.join(box[:2], _nearest(name.owner, box.x, box.y))
        for tag, thread in pool:
            tag.node.hide()
            thread.node.hide()


def overlap(a: Box, b: Box) -> bool:
    return (
        abs(a.x - b.x) < (a.width + b.width) / 2 + CLEAR
        and abs(a.y - b.y) < (a.height + b.height) / 2 + CLEAR
    )


def _places(owner: Box, size: tuple[float, float], within: Box, last: int) -> Iterator[tuple[int, Box]]:
    room = within._replace(width=within.width - size[0], height=within.height - size[1])
    outwards = -1 if owner.x < 0 else 1
    for slot in (0, last, *range(1, len(GAPS) * len(WAYS))):
        gap, (across, up) = GAPS[slot // len(WAYS)], WAYS[slot % len(WAYS)]
        x = owner.x + outwards * across * ((owner.width + size[0]) / 2 + gap)
        y = owner.y + up * ((owner.height + size[1]) / 2 + gap)
        yield slot, Box(*_nearest(room, x, y), *size)


def _nearest(box: Box, x: float, y: float) -> tuple[float, float]:
    across, up = box.width / 2, box.height / 2
    return max(box.x - across, min(x, box.x + across)), max(box.y - up, min(y, box.y + up))
