"""A choice's options as a cross of buttons, each in its direction, round those that have none."""

from collections.abc import Mapping

from panda3d.core import NodePath

from game.core.base.actions import Action
from game.core.content.phrases import Speech
from game.core.script.stage import Stage
from game.drawing.effects import show
from game.drawing.widgets import BLACK, GOLD, MUTED, RAISED, WHITE, Box, Button, Label, panel, polygon

MARGIN, GAP, HUB = 0.04, 0.018, 0.16
TURNS = {Action.UP: 0, Action.RIGHT: 90, Action.DOWN: 180, Action.LEFT: -90}  # of the arrowhead


class Key(Button):
    """Built round the origin, no wider than `room`, and then put in its place."""

    def __init__(self, parent: NodePath, stage: Stage, action: Action, label: Speech, room: float) -> None:
        book, plain = stage.session.book, stage.settings["picture.contrast"]
        size = 0.066 if plain or stage.settings["picture.caption_size"] > 1 else 0.054
        face, arrow = NodePath("face"), 1.3 * size * (action in TURNS)
        left = 0.035 + arrow * (action is not Action.RIGHT)
        key = Label(face, book.text(stage.session.input.name(f"{action}_key")), left, 0, size, GOLD, "left")
        text = book.text(label)[:80] + " √" * bool(getattr(label, "mark", ""))
        beside = room - key.width - arrow - 0.1
        stacked = beside < 9 * size  # too narrow for the key's name and the words side by side
        indent, rows = (0, 1.35 * size) if stacked else (key.width + 0.03, 0)
        words = Label(face, text, left + indent, -rows, size, WHITE, "left", room - arrow - 0.07 - indent)
        width, height = max(key.width, indent + words.width) + arrow + 0.07, words.height + rows + 0.04
        super().__init__(parent, action, Box(0, 0, width, height), tint=WHITE if plain else RAISED)
        if plain:
            panel(self.node, Box(0, 0, width - 0.012, height - 0.012), BLACK)
        self.rim = panel(self.node, Box(0, 0, width + 0.016, height + 0.016), GOLD, 0.038)
        self.rim.reparent_to(self.node, -2)
        self.rim.hide()
        face.reparent_to(self.node)
        face.set_pos(-width / 2, 0, (height - 0.04 - 1.35 * size) / 2)
        if arrow:
            head = polygon(self.node, [(0, 0.5), (-0.5, -0.3), (0.5, -0.3)], GOLD)
            across = (width / 2 - 0.035 - 0.35 * size) * (1 if action is Action.RIGHT else -1)
            head.set_pos_hpr_scale((across, 0, 0), (0, 0, TURNS[action]), (size, 1, size))


class Pad:
    def __init__(
        self, parent: NodePath, stage: Stage, options: Mapping[Action, Speech], half: tuple[float, float]
    ) -> None:
        self.node, room = parent.attach_new_node("pad"), half[0] - MARGIN
        sides = (Action.LEFT, Action.RIGHT)
        rooms = {action: 2 * room if action in TURNS else room - GAP / 2 for action in options}
        rooms |= dict.fromkeys(sides, room - HUB / 2)
        self.keys = {each: Key(self.node, stage, each, label, rooms[each]) for each, label in options.items()}
        plain, flanks = self._some(Action.TAP, Action.DOUBLE), self._some(*sides)
        fits = _width(plain) / 2 + GAP + max((key.box.width for key in flanks), default=0) <= room
        middle = plain if fits else []
        y = -half[1] + MARGIN
        y = self._row([] if fits else plain, y)
        y = self._row(self._some(Action.DOWN), y)
        height = max((key.box.height for key in (*middle, *flanks)), default=-GAP)
        self._row(middle, y, height)
        inner = _width(middle) / 2 + GAP if middle else HUB / 2
        for key in flanks:
            side = -1 if key.target is Action.LEFT else 1
            key.node.set_pos(side * (inner + key.box.width / 2), 0, y + height / 2)
        if flanks and not middle:
            panel(self.node, Box(0, y + height / 2, 0.04, 0.04), MUTED)
        y = self._row(self._some(Action.UP), y + height + GAP)
        self.height = y + half[1] - MARGIN

    def light(self, line_id: str) -> None:
        """The option that is being read out, in place of its caption."""
        for action, key in self.keys.items():
            show(key.rim, line_id == f"story.option.{action}")

    def _some(self, *actions: Action) -> list[Key]:
        return [self.keys[action] for action in actions if action in self.keys]

    def _row(self, keys: list[Key], bottom: float, least: float = 0) -> float:
        """Centred. Returns where the next one begins."""
        if not keys:
            return bottom
        x, height = -_width(keys) / 2, max(least, *(key.box.height for key in keys))
        for key in keys:
            key.node.set_pos(x + key.box.width / 2, 0, bottom + height / 2)
            x += key.box.width + GAP
        return bottom + height + GAP


def _width(keys: list[Key]) -> float:
    return sum(key.box.width + GAP for key in keys) - GAP
