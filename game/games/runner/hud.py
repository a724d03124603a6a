"""Score, distance, lives and the buttons, each on a dark panel so that it reads over any scenery."""

import math

from panda3d.core import NodePath

from game.core.base.actions import Action
from game.core.content.phrases import line
from game.drawing.effects import show
from game.drawing.view import View
from game.drawing.widgets import (
    GOLD,
    INK,
    MUTED,
    PANEL,
    RAISED,
    RED,
    WHITE,
    Box,
    Button,
    Label,
    Plate,
    panel,
    polygon,
)
from game.games.runner.rules import HITS, Happening, Kind
from game.games.runner.scene import Scene

MARGIN = 0.05
CARD = 0.7  # the width of each top corner's panel
HEARTS = 5  # more lives are shown as a number
NOTICE = 0.8  # seconds


class Hud:
    def __init__(self, view: View) -> None:
        self._view = view
        self._scene: Scene = view.scene
        self._root, self._controls = (view.hud.attach_new_node(name) for name in ("tally", "controls"))
        edge, top = view.half_width - MARGIN, view.half_height - MARGIN
        for side in (-1, 1):
            panel(self._root, Box(side * (edge - CARD / 2), top - 0.14, CARD, 0.28))
        left, right = 0.04 - edge, edge - CARD + 0.04
        Label(self._root, view.text("runner.hud.score"), left, top - 0.1, 0.05, MUTED, "left")
        self._score = Label(self._root, "", left + CARD - 0.08, top - 0.09, 0.115, GOLD, "right")
        self._best = Label(self._root, "", left, top - 0.215, 0.05, MUTED, "left")
        self._distance = Label(self._root, "", right, top - 0.2, 0.056, WHITE, "left")
        self._hearts = [_heart(self._root, right + 0.05 + 0.125 * n, top - 0.08) for n in range(HEARTS)]
        self._lives = Label(self._root, "", right + 0.12, top - 0.085, 0.07, WHITE, "left")
        self._progress = panel(self._root, Box(0, 0, CARD - 0.08, 0.014), GOLD, 0)
        self._progress_from = (right, top - 0.258)
        self._powers = Plate(self._root, Box(edge - CARD / 2, top - 0.345, CARD, 0.1), "", PANEL, 0.05)
        self._notice = Plate(view.hud, Box(0, top - 0.085, 0.44, 0.17), "", PANEL, 0.09)
        self.raised = 0.25 * max(
            0, view.stage.settings["picture.caption_size"] - 1
        )  # clear of large captions
        self._lay_buttons(edge)
        self._written: tuple[object, ...] = ()

    def _lay_buttons(self, edge: float) -> None:
        """Beside the stream in a wide window; below it, and below the captions, in any other."""
        view, wide = self._view, self._view.half_width > 1.5
        width, height = (0.62, 0.32) if wide else (edge - MARGIN / 2, 0.3)
        y = self.raised - 0.5 if wide else MARGIN + height / 2 - view.half_height
        self.floor = 0 if wide else height + MARGIN
        self._moves, self._arrows = {}, self._controls.attach_new_node("arrows")
        arrows = []
        for side, kind, action, name, steer, arrow in (
            (-1, Kind.GROUND, Action.DOWN, "slide", Action.LEFT, "←"),
            (1, Kind.AIR, Action.UP, "jump", Action.RIGHT, "→"),
        ):
            box = Box(side * (edge - width / 2), y, width, height)
            self._moves[kind] = Button(
                self._controls, action, box, view.text(f"runner.hud.{name}"), PANEL, 0.1
            )
            beside = Box(side * (edge - 0.14), y + (0.34 if wide else 0.62 + 1.6 * self.raised), 0.28, 0.26)
            arrows.append(Button(self._arrows, steer, beside, arrow, PANEL, 0.12))
        self.buttons = [*self._moves.values(), *arrows]

    def draw(self, now: float, time: float, due: Kind | None) -> None:
        """`due` is the kind whose mark has sounded."""
        scene, run = self._scene, self._scene.run
        show(self._root, run.mode != "lesson" and (run.running or run.time > 0))
        show(self._controls, run.running)
        show(self._arrows, scene.lanes)
        for kind, button in self._moves.items():
            button.face.set_color(GOLD if kind is due else PANEL)
            button.label.node.set_color_scale(INK if kind is due else WHITE)
        self._score.set(str(run.score_at(time)))
        self._distance.set(self._view.text(line("runner.hud.distance", n=int(run.distance_at(time) + 1e-6))))
        part, (x, y) = max(time / run.finish, 1e-4), self._progress_from
        self._progress.set_sx(part)
        self._progress.set_pos(x + part * (CARD - 0.08) / 2, 0, y)
        magnet = math.ceil(max(0, run.magnet_until - time))
        state = (run, run.lives, run.shield, magnet, scene.attempt.key, scene.phase)
        if state != self._written:
            self._written = state
            self._write(magnet)
        self._draw_notice(now)

    def _write(self, magnet: int) -> None:
        view, scene, run = self._view, self._scene, self._scene.run
        counted = run.tuning.lives > HEARTS
        for index, heart in enumerate(self._hearts):
            show(heart, index < (1 if counted else run.tuning.lives))
            heart.set_color(RED if index < run.lives else RAISED)
        self._lives.set(str(run.lives) if counted else "")
        best = scene.attempt.best
        self._best.set(view.text(line("runner.hud.best", n=best.score)) if best else "")
        powers = [view.text("runner.hud.shield")] if run.shield else []
        powers += [view.text(line("runner.hud.magnet", n=magnet))] if magnet else []
        self._powers.label.set(" · ".join(powers))
        show(self._powers.node, bool(powers))

    def _draw_notice(self, now: float) -> None:
        text, tint, stream = "", GOLD, self._scene.run.tuning.stream
        for (outcome, _, thing), when in self._scene.events:
            if now - when < NOTICE and outcome in HITS:
                text, tint = self._view.text(f"runner.miss.{outcome}"), RED
            elif now - when < NOTICE and thing and outcome is Happening.COLLECTED:
                worth = {Kind.DROP: stream.drop, Kind.STAR: stream.star}.get(thing.kind)
                text, tint = (f"+{worth}", GOLD) if worth else (text, tint)
        self._notice.label.set(text, tint)
        show(self._notice.node, bool(text) and self._scene.run.running)


def _heart(parent: NodePath, x: float, y: float) -> NodePath:
    turns = [math.tau * step / 28 for step in range(29)]
    outline = [
        (
            16 * math.sin(t) ** 3,
            13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t),
        )
        for t in turns
    ]
    return polygon(parent, [(x + 0.003 * dx, y + 0.003 * dy) for dx, dy in [(0, 0), *outline]], RED)
