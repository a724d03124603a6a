"""Score, distance, lives and the buttons, each on a dark panel so that it reads over any scenery."""

import math

from panda3d.core import NodePath, TransparencyAttrib

from game.core.base.actions import Action
from game.core.content.phrases import line
from game.drawing.coach import Coach, Pill
from game.drawing.effects import progress, show, swell
from game.drawing.view import PAUSE, View
from game.drawing.widgets import (
    GOLD,
    INK,
    MUTED,
    RAISED,
    RED,
    WHITE,
    Box,
    Button,
    Colour,
    Label,
    Plate,
    panel,
    polygon,
)
from game.games.runner import words
from game.games.runner.kinds import IN_LANES, JUMP, LANES, SLIDE, TOWARDS, TREASURES, Kind, Place
from game.games.runner.rules import Happening, Run
from game.games.runner.scene import Scene

MARGIN = 0.05
CARD, INNER = 0.7, 0.62  # the width of each top corner's panel, and of what is on it
ADVICE = 0.55  # the height of a lesson's prompt, just over the stream's far end
HEARTS = 6  # more lives are shown as a number
NOTICE, CHIME = 1.1, 0.5  # seconds for which a miss is shown, and anything else


class Hud:
    def __init__(self, view: View) -> None:
        self._view = view
        self._scene: Scene = view.scene
        self._root, self._controls = (view.hud.attach_new_node(name) for name in ("tally", "controls"))
        edge, top = view.half_width - MARGIN, view.half_height - MARGIN
        first, second = CARD / 2 - edge, view.half_width - PAUSE - CARD / 2  # the middle of each card
        for x in (first, second):
            panel(self._root, Box(x, top - 0.11, CARD, 0.22), INK)
        left, right = first - INNER / 2, second - INNER / 2
        Label(self._root, view.text("runner.hud.score"), left, top - 0.07, 0.05, MUTED, "left")
        self._score = Label(self._root, "", left + INNER, top - 0.085, 0.115, GOLD, "right")
        self._best = Label(self._root, "", left, top - 0.17, 0.05, MUTED, "left")
        self._distance = Label(self._root, "", right, top - 0.148, 0.052, WHITE, "left")
        self._hearts = [_heart(self._root, right + 0.045 + 0.1 * n, top - 0.055) for n in range(HEARTS)]
        self._lives = Label(self._root, "", right + 0.12, top - 0.06, 0.07, WHITE, "left")
        self._progress = polygon(self._root, [(0, 0), (INNER, 0), (INNER, 0.012), (0, 0.012)], GOLD)
        self._progress.set_pos(right, 0, top - 0.205)
        self._timing, self._haul, self._powers, self._chase = (
            Plate(self._root, Box(x, top - 0.275 - 0.1 * row, CARD, 0.09), "", INK, 0.05)
            for x in (first, second)
            for row in range(2)
        )
        self._notice, self._coach = Pill(view.hud, 0.07), Coach(view)
        self._notice.move(0, top - (0.07 if view.half_width > 1.4 else 0.54))
        self.raised = 0.25 * max(
            0, view.stage.settings["picture.caption_size"] - 1
        )  # clear of large captions
        self._lay_buttons(edge)
        for part in (self._root, self._controls):  # all solid, and blending is slow without a GPU
            for shape in part.find_all_matches("**/polygon"):
                shape.set_transparency(TransparencyAttrib.M_none)
        self._written: tuple[object, ...] = ()

    def _lay_buttons(self, edge: float) -> None:
        """All under one thumb: beside the stream in a wide window, and below the captions in any other."""
        view, self._arrows = self._view, self._controls.attach_new_node("arrows")
        if view.half_width > 1.5:
            x, y, self.floor = edge - 0.27, self.raised - 0.37, 0.0
            boxes = [Box(x, y + 0.11, 0.54, 0.2), Box(x, y - 0.11, 0.54, 0.2)]
            boxes += [Box(x + 0.14 * side, y + 0.32, 0.26, 0.18) for side in TOWARDS]
        else:
            y, self.floor = MARGIN + 0.15 - view.half_height, 0.3 + MARGIN
            boxes = [Box(0.27 * side, y, 0.52, 0.3) for side in (1, -1)]
            boxes += [Box(0.73 * side, y, 0.36, 0.3) for side in TOWARDS]
        names = {JUMP: view.text("runner.hud.jump"), SLIDE: view.text("runner.hud.slide")}
        self.buttons = [
            Button(self._controls if action in names else self._arrows, action, box, text, INK, 0.09)
            for (action, text), box in zip(
                (names | {Action.LEFT: "←", Action.RIGHT: "→"}).items(), boxes, strict=True
            )
        ]

    def draw(self, now: float, time: float) -> None:
        scene, run = self._scene, self._scene.run
        show(self._root, run.mode != "lesson" and (run.running or run.time > 0))
        show(self._controls, run.running)
        show(self._arrows, run.lanes)
        wanted = _wanted(run, time)
        for button in self.buttons:
            button.face.set_color(GOLD if button.target in wanted else INK)
            button.label.node.set_color_scale(INK if button.target in wanted else WHITE)
        self._score.set(str(run.score_at(time)))
        self._distance.set(self._view.text(line("runner.hud.distance", n=int(run.distance_at(time) + 1e-6))))
        self._progress.set_sx(max(time / run.finish, 1e-4))
        lost = swell(progress(now, scene.last(Happening.HIT), 0.4))
        for index, heart in enumerate(self._hearts):
            heart.set_scale(1 + 0.35 * lost * (index == run.lives))
        magnet = math.ceil(max(0, run.magnet_until - time))
        state = (
            run,
            run.lives,
            run.shield,
            magnet,
            scene.attempt.key,
            scene.phase,
            len(run.things),
            run.chase,
        )
        if state != self._written:
            self._written = state
            self._write(magnet)
        self._draw_notice(now, time)
        self._teach(time, wanted)

    def _teach(self, time: float, wanted: list[Action]) -> None:
        """In a lesson, the next move is named ahead of time, over a bar that closes on its beat."""
        run = self._scene.run
        coming = (thing for thing in run.things if not run.answered(thing))
        thing = next(coming, None) if run.mode == "lesson" else None
        if thing and thing.move:
            self._coach.ask(thing.move, 0, ADVICE, time >= thing.mark, (thing.beat - time) / thing.room)
        elif thing and wanted:
            self._coach.ask(wanted[0], 0, ADVICE)
        else:
            self._coach.hide()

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
        _fill(self._powers, " · ".join(powers))
        _fill(self._chase, view.text(line("runner.hud.otter", n=run.chase.left)) if run.chase else "", RED)
        timing, level = run.timing.percent, run.level
        if level:
            goals = (("timing_goal", timing, level.timing), ("haul", run.treasure, level.treasure))
            for plate, (name, figure, goal) in zip((self._timing, self._haul), goals, strict=True):
                text = view.text(line(f"runner.hud.{name}", n=figure, goal=goal))
                _fill(plate, text, GOLD if figure >= goal else WHITE)
        else:
            _fill(self._timing, view.text(line("runner.hud.timing", n=timing)))
            _fill(self._haul, "")

    def _draw_notice(self, now: float, time: float) -> None:
        scene, run, text = self._scene, self._scene.run, self._view.text
        notice, tint = text("runner.hud.perfect") if now - scene.chimed < CHIME else "", GOLD
        for (outcome, _, thing, miss), when in scene.events:
            if miss and now - when < NOTICE:
                speech = words.shout(miss) if miss.by is None else words.reason(miss, scene.clock.rate)
                notice, tint = text(speech), RED
            elif outcome in (Happening.SHAKEN, Happening.ROBBED) and now - when < NOTICE:
                notice, tint = text(f"runner.glossary.{outcome}"), WHITE
            elif thing and outcome is Happening.COLLECTED and now - when < CHIME and run.points(thing.kind):
                notice, tint = f"+{run.points(thing.kind)}", GOLD
        if run.things and (fork := run.things[0]).ways and time >= fork.arrives - fork.room:
            left, right = (text(f"runner.hud.{way}") for way in (Place.CAVE, Place.FALLS)[:: fork.lane])
            notice, tint = f"← {left} · {right} →", WHITE
        if run.mode == "lesson" and run.things and run.things[0].kind is Kind.BATS:
            notice, tint = text("runner.miss.stirred"), WHITE
        self._notice.set(notice * run.running, tint)


def _wanted(run: Run, time: float) -> list[Action]:
    """The move whose knock has sounded, the ways out of a blocked lane, or the way to a lesson's treasure."""
    if run.mode == "lesson" and run.things and (prize := run.things[0]).kind in TREASURES:
        return [TOWARDS[1 if prize.lane > run.lane else -1]] * (prize.lane != run.lane)
    if not (run.running and (thing := run.obstacle)):
        return []
    if thing.kind in IN_LANES and time >= thing.settles and thing.blocks(run.lane):
        return [TOWARDS[1 if lane > run.lane else -1] for lane in LANES if not thing.blocks(lane)]
    return [thing.move] if thing.move and time >= thing.mark else []


def _fill(plate: Plate, text: str, tint: Colour = WHITE) -> None:
    plate.label.set(text, tint)
    show(plate.node, text)


def _heart(parent: NodePath, x: float, y: float) -> NodePath:
    turns = [math.tau * step / 28 for step in range(29)]
    outline = [
        (
            16 * math.sin(t) ** 3,
            13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t),
        )
        for t in turns
    ]
    heart = polygon(parent, [(0.0026 * dx, 0.0026 * dy) for dx, dy in [(0, 0), *outline]], RED)
    heart.set_pos(x, 0, y)
    return heart
