"""Forest Match in 3D. The camera is set so that the board's plane lies exactly under the flat layer."""

import math
from typing import Any, Protocol

from panda3d.core import NodePath

from game.core.base.actions import Action
from game.core.kit import grid
from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.signpost import Signpost
from game.drawing.window import Window
from game.games.match3.board import GAP
from game.games.match3.hud import Hud, Scores
from game.games.match3.layout import Layout
from game.games.match3.marks import Marks
from game.games.match3.scenery import WOOD, Landscape, lay_board, plant_forest
from game.games.match3.tiles import Tiles
from game.games.match3.turns import drag_target

DISTANCE = 30.0
CAPTION = 0.25  # the height of two lines of caption
HINTS = 0.17  # and of the lesson's row of key hints, under them


class Part(Protocol):
    def draw(self, scene: Any, now: float) -> None: ...


class View(view.View):
    """Classic's, which the Quest's extends."""

    hint = "match3.hud.hint"
    calm = False  # for boards that clear much at once, or have large cells

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self.aim((0, -DISTANCE, 0), (0, 0, 0), 2 * math.degrees(math.atan(1 / DISTANCE)))
        window.lens.set_near_far(DISTANCE - 2, DISTANCE + 6)  # the layers of a face are very close together
        self._lay_out()

    def landscape(self) -> Landscape:
        return WOOD

    def own_parts(self, parent: NodePath) -> list[Part]:
        return [Scores(parent, self.layout, self.text)]

    @property
    def _teaching(self) -> bool:
        return bool(self.scene.phase == "tutorial")

    def _lay_out(self) -> None:
        settings, self._taught = self.stage.settings, self._teaching
        for layer in (self.world, self.hud):
            layer.get_children().detach()
        below = CAPTION * settings["picture.caption_size"] + HINTS * self._teaching
        self.layout = layout = Layout(self.half_width, self.half_height, below, self.scene.size)
        self.still = still = settings["picture.still"]
        tiles = Tiles(self.world, layout, self.scene, still, self.calm)
        lay_board(self.world, layout, self.scene.cells)
        if not settings["picture.contrast"]:
            self.sky = self.landscape().sky
            plant_forest(self.world, self.landscape(), layout, self.window.half)
        marks = Marks(self.hud, layout, self.text, still, self.calm)
        panels = self.hud.attach_new_node("panels")
        own, hud = (
            self.own_parts(panels),
            Hud(panels, layout, self.text, settings["audio.mute"], still, self.hint),
        )
        self._parts: list[Part] = [tiles, marks, *own, hud]
        self.buttons, self._signpost = hud.buttons, Signpost(self)

    def draw(self, now: float) -> None:
        if self._teaching != self._taught:
            self._lay_out()
        for part in self._parts:
            part.draw(self.scene, now)
        if (tip := self.scene.cursor.tip) and self.scene.motion.kind == "rest":
            self._signpost.point(*self.layout.centre(*tip.cell), self.layout.cell / 2, tip.press, now)
        else:
            self._signpost.hide()

    def target(self, x: float, y: float) -> str | None:
        cell = self.layout.cell_at(x, y)
        return (
            grid.target(cell) if cell and self.scene.piece(cell) != GAP and self.scene.taking_moves else None
        )

    def dragged(self, target: str, direction: Action) -> str | None:
        return drag_target(target, direction)
