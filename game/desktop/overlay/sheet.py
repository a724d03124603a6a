"""A solid panel with a heading, whose entries scroll."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.core.base.actions import Action, Click
from game.desktop.overlay.base import CARD, MARGIN, Overlay
from game.drawing.effects import ease_out, mix, show
from game.drawing.shapes import slab, smooth
from game.drawing.widgets import GOLD, MUTED, RAISED, WHITE, Box, Colour, Label, panel

PAD = 0.05


class Sheet(Overlay):
    """A layout subclasses this with `height` and `draw_entry`."""

    moves_for = 0.12
    widest = 1.9

    def height(self, index: int) -> float:
        raise NotImplementedError

    def draw_entry(self, index: int, box: Box) -> None:
        raise NotImplementedError

    def order(self) -> Sequence[int]:
        """The entries from the top down."""
        return range(len(self.offer.entries))

    def heading(self) -> str:
        return self.book.text(self.offer.title or "")

    def lay_out(self) -> None:
        self.body, order, head = self.root.attach_new_node("sheet"), self.order(), 0.19 * self.scale
        width = min(2 * (self.half_width - MARGIN), self.widest * self.scale)
        self.inner = width - 2 * PAD
        title = Label(
            self.body, self.heading()[:120], 0, 0, 0.07 * self.scale, GOLD, "left", self.inner - 0.4
        )
        head += title.height - 1.35 * 0.07 * self.scale  # a question may take two lines
        self.room = self.top - MARGIN - self.bottom - head - PAD
        shown = self._in_view(order)
        scrolls = len(shown) < len(order)
        height = head + PAD + (self.room if scrolls else sum(map(self.height, order)))
        self.body.set_z((self.top - MARGIN + self.bottom) / 2)
        self.card(self.body, Box(0, 0, width, height))
        y = height / 2 - 0.095 * self.scale
        title.move(0.04 - self.inner / 2, y)
        if scrolls:
            self._scroller(shown, y, Box(width / 2 - PAD / 2, (PAD - head) / 2, 0.012, self.room))
        y = height / 2 - head
        panel(self.body, Box(0, y + 0.016, self.inner, 0.005), RAISED, 0)
        for index in order[shown.start : shown.stop]:
            self.draw_entry(index, Box(0, y - self.height(index) / 2, self.inner, self.height(index)))
            y -= self.height(index)

    def row(self, index: int, box: Box, tint: Colour | None) -> NodePath:
        """An entry's button. With no tint the sheet shows through."""
        button = self.button(Click(self.offer.entries[index].target), box, tint or CARD, self.body)
        show(button.face, tint or self.contrast)
        return button.node

    def animate(self, age: float) -> None:
        self.body.set_scale(mix(0.96, 1, ease_out(age / self.moves_for)))

    def _in_view(self, order: Sequence[int]) -> range:
        """It scrolls only as far as it must, so that a row stays under the pointer that has clicked it."""
        first = last = order.index(self.offer.selected)
        left = self.room - self.height(order[first])
        for step, end in ((-1, self.scroll), (1, len(order) - 1), (-1, 0)):
            for place in range(first - 1 if step < 0 else last + 1, end + step, step):
                if self.height(order[place]) > left:
                    break
                first, last, left = min(first, place), max(last, place), left - self.height(order[place])
        self.scroll = first
        return range(first, last + 1)

    def _scroller(self, shown: range, y: float, track: Box) -> None:
        count = len(self.offer.entries)
        length = max(0.06, track.height * len(shown) / count)
        middle = track.y + (track.height - length) * (0.5 - shown.start / (count - len(shown)))
        panel(self.body, track, RAISED, 0)
        slab(self.body, track._replace(y=middle, height=length), MUTED)
        for step, way, x in ((Action.PREVIOUS, 1, 0.22), (Action.NEXT, -1, 0.07)):
            box = Box(self.inner / 2 - x, y, 0.135, 0.11)
            arrow = [(0, 0.018 * way), (-0.024 * way, -0.014 * way), (0.024 * way, -0.014 * way)]
            smooth(self.button(step, box, parent=self.body).node, arrow, WHITE, box.x, y)
