"""What the Quest adds to the picture: its goals and stars, the rival, and specials in flight."""

import math
from collections.abc import Mapping

from panda3d.core import NodePath

from game.core.content.phrases import line
from game.drawing.effects import mix, overshoot, progress, show, swell
from game.drawing.widgets import GOLD, WHITE, Box, Label, panel
from game.games.match3 import view
from game.games.match3.board import HAWK, NAMES, SQUIRREL
from game.games.match3.hud import PALE, Counter, Text
from game.games.match3.icons import glint
from game.games.match3.layout import Layout
from game.games.match3.portraits import picture
from game.games.match3.quest import words
from game.games.match3.quest.landscapes import LANDSCAPES
from game.games.match3.quest.level import GOALS
from game.games.match3.quest.scene import QuestScene
from game.games.match3.scenery import FRAME, Landscape

ICON, RIVAL = 0.165, 0.46  # sizes
SPARKS, FLIERS = 40, 3  # at once; fliers of each kind
GATHERED, GATHERING = 3, 0.5  # of each goal at once, and their seconds


class View(view.View):
    hint, calm = "quest.hud.hint", True

    def landscape(self) -> Landscape:
        return LANDSCAPES[self.scene.part]

    def own_parts(self, parent: NodePath) -> list[view.Part]:
        layout, goals = self.layout, Goals(parent, self.layout, self.scene, self.text, self.still)
        parts: list[view.Part] = [
            Flights(parent, layout, self.still),
            goals,
            Stranger(parent, layout, self.still),
        ]
        return parts if self.still else [*parts, Harvest(parent, layout, goals.places)]


class Goals:
    """The first two cards. Each goal shows what is left of it; a race shows what each side has."""

    def __init__(self, parent: NodePath, layout: Layout, scene: QuestScene, text: Text, still: bool) -> None:
        self._text, (title, goals, _), level = text, layout.cards, scene.level
        name = "match3.mode.daily" if scene.daily else line("match3.hud.level", n=scene.shown.number)
        Label(parent, "", title.x, title.y + 0.095, 0.08, GOLD).fit(text(name), title.width - 0.06)
        place = Label(parent, "", title.x, title.y, 0.054, PALE)
        place.fit(text(words.place(level)).title(), title.width - 0.06)
        self._stars = Label(parent, "", title.x, title.y - 0.095, 0.075, GOLD)
        names = [*level.goals, *([level.rival.name] if level.rival else [])]
        step = min(0.27, (goals.width - 0.03) / len(names))
        places = [goals.x + step * (n - (len(names) - 1) / 2) for n in range(len(names))]
        icons = [
            picture(parent, name, x, goals.y + 0.055, ICON) for name, x in zip(names, places, strict=True)
        ]
        self._counts = [
            Counter(parent, x, goals.y - 0.09, 0.07 if level.rival else 0.085, still) for x in places
        ]
        self.places = {name: (x, goals.y + 0.055) for name, x in zip(names, places, strict=True)}
        self._rivals = [(icons[-1], ICON)] if level.rival else []
        last, board = layout.buttons[-1], layout.board
        if level.rival and last.x > board.width / 2 and board.height > 1.4:  # there is room beside the board
            y = board.y - board.height / 2 + RIVAL / 2 + 0.06
            self._rivals.append((picture(parent, level.rival.name, last.x, y, RIVAL), RIVAL))

    def draw(self, scene: QuestScene, now: float) -> None:
        shown, level = scene.shown, scene.level
        won = not any(shown.wanted.values())
        stars = shown.stars(level, 0 if won else 1) if won or scene.phase != "result" else 0
        self._stars.set(self._text(f"campaign.shown.stars{stars}"))
        counts = [str(count or "√") for count in shown.wanted.values()]
        if level.rival:
            goal = sum(level.goals.values())
            counts = [f"{goal - left}/{goal}" for left in (*shown.wanted.values(), shown.theirs)]
        for label, count in zip(self._counts, counts, strict=True):
            label.set(count, now)
        for face, size in self._rivals:
            face.set_scale(size * (1.12 if shown.rivals_turn else 1))
            face.set_r(-12 * scene.thinking)


class Harvest:
    """What counts towards a goal flies to its place on the card; the rival's share, to the rival."""

    def __init__(self, parent: NodePath, layout: Layout, places: Mapping[str, tuple[float, float]]) -> None:
        self._layout, self._places = layout, places
        self._fliers = {
            goal: [picture(parent, goal) for _ in range(GATHERED)] for goal in places if goal in GOALS
        }

    def draw(self, scene: QuestScene, now: float) -> None:
        burst, rival = scene.bursts[-1] if scene.bursts else None, scene.level.rival
        part = progress(now, burst.start, GATHERING) if burst else 1
        for goal, fliers in self._fliers.items():
            cells = burst.wave.gains.get(goal, ()) if burst and part < 1 else ()
            for flier in fliers[len(cells) :]:
                flier.hide()
            for n, (flier, cell) in enumerate(zip(fliers, cells, strict=False)):
                theirs = rival and burst and not burst.wave.points
                to_x, to_y = self._places[rival.name if rival and theirs else goal]
                (x, y), along = self._layout.centre(*cell), progress(part, 0.04 * n, 0.8) ** 2
                size = ICON * mix(0.65, 0.45, along)
                at = (mix(x, to_x, along), 0, mix(y, to_y, along) + 0.15 * swell(along))
                flier.set_pos_hpr_scale(at, (0, 0, 0), (size,) * 3)
                show(flier, along < 1)


class Stranger:
    """In a lesson, a large picture of something that is not on the board."""

    def __init__(self, parent: NodePath, layout: Layout, still: bool) -> None:
        self._node, self._still = parent.attach_new_node("stranger"), still
        self._node.set_pos(layout.board.x, 0, layout.board.y)
        self._name: str | None = None

    def draw(self, scene: QuestScene, now: float) -> None:
        if scene.stranger != self._name:
            self._name = scene.stranger
            self._node.get_children().detach()
            if scene.stranger:
                for tint, size in ((GOLD, 1.42 * RIVAL), (FRAME, 1.36 * RIVAL)):
                    panel(self._node, Box(0, 0, size, size), tint, size)
                picture(self._node, scene.stranger, size=RIVAL)
        if self._name and not self._still:
            self._node.set_scale(max(0.01, overshoot(progress(now, scene.featured_since, 0.3))))


class Flights:
    """A hawk or a squirrel crosses the board. From any other special, sparks spread over its reach."""

    def __init__(self, parent: NodePath, layout: Layout, still: bool) -> None:
        self._layout, self._still, self._root = layout, still, parent.attach_new_node("flights")
        self._fliers = {
            piece: [picture(self._root, NAMES[piece], size=0.85 * layout.cell) for _ in range(FLIERS)]
            for piece in (HAWK, SQUIRREL)
        }
        self._sparks = [self._root.attach_new_node("spark") for _ in range(SPARKS)]
        for spark in self._sparks:
            for tint, size in ((GOLD, 0.26), (WHITE, 0.13)):
                glint(spark, size * layout.cell, tint)

    def draw(self, scene: QuestScene, now: float) -> None:
        motion, last = scene.motion, self._layout.size - 1
        show(self._root, motion.blasts)
        if not motion.blasts:
            return
        part = 1 if self._still else min(1, (now - motion.start) / motion.seconds)
        cells, sparks = set(scene.cells), list[tuple[float, float]]()
        flown: dict[str, list[tuple[float, float]]] = {HAWK: [], SQUIRREL: []}
        for piece, (row, column), reached in motion.blasts:
            reached = [cell for cell in reached if cell in cells]
            if piece == HAWK:
                flown[piece].append((row, part * last))
                sparks += [cell for cell in reached if cell[1] <= part * last]
            elif piece == SQUIRREL:
                flown[piece].append(((1 - part) * last, column))
                sparks += [cell for cell in reached if cell[0] >= (1 - part) * last]
            else:
                far = max((math.dist(cell, (row, column)) for cell in reached), default=0)
                sparks += [cell for cell in reached if math.dist(cell, (row, column)) <= 1.2 * part * far]
        for nodes, places in ((self._sparks, sparks), *((self._fliers[each], flown[each]) for each in flown)):
            for n, node in enumerate(nodes):
                show(node, n < len(places))
                if n < len(places):
                    x, y = self._layout.centre(*places[n])
                    node.set_pos(x, 0, y)
