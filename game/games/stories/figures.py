"""The speakers, each with a build and a colour of their own."""

import math

from panda3d.core import LPoint3f, NodePath

from game.drawing import view
from game.drawing.effects import chase, ease_out, show
from game.drawing.widgets import Colour, colour
from game.games.stories.glows import disc, lay_flat
from game.storybook.story import Speaker

# For the speakers that a story doesn't describe, in turn
USUAL = ("bob", "cap", "ponytail", "glasses", "curls", "spiky", "hat")
COLOURS = ("#f29e7c", "#7cc4f2", "#a8d982", "#d9a0e8", "#f2d26b", "#6fd6c3", "#f28fb1", "#b3b8f5")
DEVICES = {"phone": 0.55, "radio": 0.5, "loudspeaker": 0.7}  # and how high each floats
SMALL = {"girl": 0.78}
TALL, WIDE = 1.68, 0.74
CALLER = 0.62  # the scale of a voice at the ear, which is seen on a telephone's screen
SCREEN = colour("#c9dcf2")


def build(parent: NodePath, name: str, tint: Colour) -> NodePath:
    """One of `figures.bam`'s heads on its body, or a device."""
    parts, figure = view.model("speakers/figures", NodePath()), parent.attach_new_node(name)
    for part in (name,) if name in DEVICES else ("clothes", "skin", name):
        parts.find(f"**/{part}").reparent_to(figure)
    figure.get_child(0).set_color_scale(tint)
    figure.flatten_strong()
    return figure


def shadow(parent: NodePath) -> NodePath:
    blot = lay_flat(disc(parent, [(0, (0, 0, 0, 0.55)), (0.3, (0, 0, 0, 0.45)), (0.6, (0, 0, 0, 0))]))
    blot.set_z(0.02)
    return blot


class Figure:
    def __init__(self, parent: NodePath, speaker: Speaker, index: int) -> None:
        self._name = speaker.figure or USUAL[index % len(USUAL)]
        self.tint = colour(speaker.colour or COLOURS[index % len(COLOURS)])
        self.node = parent.attach_new_node("figure")
        shadow(self.node)
        self._body = build(self.node, self._name, self.tint)
        self._phone = build(self.node, "phone", SCREEN)
        self._phone.set_pos_hpr_scale((0, 0.4, 0.12), (0, -12, 0), (1.75, 1, 1.5))
        self.presence, self.low, self.height, self.width = 0.0, 0.0, TALL, WIDE
        self.node.hide()

    def stand(self, at: LPoint3f, elapsed: float, at_ear: bool, talking: float | None) -> None:
        """`talking` is for how long. An infinite `elapsed` leaves nothing on its way."""
        now = self.node.get_pos() if self.presence else at
        self.node.set_pos(*(chase(now[axis], at[axis], elapsed, 0.25) for axis in range(3)))
        calling = at_ear and self._name not in DEVICES
        scale = SMALL.get(self._name, 1) * (CALLER if calling else 1)
        self.low = DEVICES.get(self._name, 0)
        self.height, self.width = scale * (1.0 if self._name in DEVICES else TALL), max(scale, 0.9) * WIDE
        if calling:
            self.low, self.height, self.width = 0.5, 1.25, 0.9
        show(self._phone, calling)
        nod = math.sin(9 * talking) * math.sin(2.3 * talking) if talking else 0
        self._body.set_z(self.low)
        self._body.set_scale(scale, scale, scale * (1 + 0.035 * nod))
        # Towards the listener, but never so far as to hide the face from a spectator.
        self._body.set_hpr(0 if calling else -32 * math.tanh(at.x), 0, 3 * nod)
        self._grow(min(1, self.presence + 3 * elapsed))

    def leave(self, elapsed: float) -> None:
        self._grow(max(0, self.presence - 3 * elapsed))

    def _grow(self, presence: float) -> None:
        self.presence = presence
        show(self.node, presence)
        self.node.set_scale(max(0.01, ease_out(presence)))
