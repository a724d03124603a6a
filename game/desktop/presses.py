"""The player's latest presses as keys down the side of the window, for spectators."""

from itertools import groupby

from panda3d.core import NodePath

from game.core.base import clock
from game.core.base.actions import Action
from game.core.shell.director import Director
from game.drawing.coach import ARROWS
from game.drawing.shapes import slab
from game.drawing.widgets import GOLD, INK, MUTED, Box, Label
from game.drawing.window import Window

LINGERS, MOST = 1.2, 3  # seconds, and keys

Presses = tuple[tuple[Action, int], ...]  # each with how many times running, the latest first


def latest_presses(director: Director) -> Presses:
    recent = [
        action for action, when in reversed(director.presses) if clock.seconds(director.now - when) < LINGERS
    ]
    return tuple((action, len(list(run))) for action, run in groupby(recent))[:MOST]


def keycaps(window: Window, director: Director, presses: Presses) -> NodePath:
    root, session = window.flat.attach_new_node("presses", 2), director.session
    for place, (action, times) in enumerate(presses):
        name = ARROWS.get(action) or session.book.text(session.input.name(f"{action}_key"))
        label = Label(root, name + (f" ×{times}" if times > 1 else ""), size=0.06, tint=INK)
        width = max(0.12, label.width + 0.06)
        box = Box(0.04 + width / 2 - window.half[0], -0.2 - 0.14 * place, width, 0.11)
        label.move(box.x, box.y)
        slab(root, Box(box.x, box.y - 0.005, width + 0.012, 0.132), INK)
        slab(root, box, MUTED if place else GOLD, 0.025)
    return root
