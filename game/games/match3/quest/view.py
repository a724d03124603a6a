"""What the Quest adds to the picture: its goals and stars, the rival, and specials in flight."""

from panda3d.core import NodePath

from game.core.content.phrases import line
from game.drawing.effects import show
from game.drawing.widgets import GOLD, WHITE, Label, polygon
from game.games.match3 import view
from game.games.match3.board import HAWK, NAMES, SQUIRREL
from game.games.match3.hud import PALE, Text
from game.games.match3.layout import Layout
from game.games.match3.quest import words
from game.games.match3.quest.landscapes import LANDSCAPES
from game.games.match3.quest.scene import QuestScene
from game.games.match3.scenery import Landscape
from game.games.match3.tiles import portrait

ICON, RIVAL = 0.165, 0.46  # sizes
SPARKS, FLIERS = 40, 3  # at once; fliers of each kind


class View(view.View):
    hint, calm = "quest.hud.hint", True

    def landscape(self) -> Landscape:
        return LANDSCAPES[self.scene.part]

    def own_parts(self, parent: NodePath) -> list[view.Part]:
        still = self.stage.settings["picture.still"]
        return [Flights(parent, self.layout, still), Goals(parent, self.layout, self.scene, self.text)]


def _picture(parent: NodePath, name: str, x: float = 0, y: float = 0, size: float = 1) -> NodePath:
    node = parent.attach_new_node(portrait(name))
    node.set_pos_hpr_scale((x, 0, y), (0, 0, 0), (size,) * 3)
    return node


class Goals:
    """The first two cards. Each goal shows what is left of it; a race shows what each side has."""

    def __init__(self, parent: NodePath, layout: Layout, scene: QuestScene, text: Text) -> None:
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
            _picture(parent, name, x, goals.y + 0.055, ICON) for name, x in zip(names, places, strict=True)
        ]
        self._counts = [Label(parent, "", x, goals.y - 0.09, 0.07 if level.rival else 0.085) for x in places]
        self._rivals = [(icons[-1], ICON)] if level.rival else []
        last, board = layout.buttons[-1], layout.board
        if level.rival and last.x > board.width / 2 and board.height > 1.4:  # there is room beside the board
            y = board.y - board.height / 2 + RIVAL / 2 + 0.06
            self._rivals.append((_picture(parent, level.rival.name, last.x, y, RIVAL), RIVAL))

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
            label.set(count)
        for picture, size in self._rivals:
            picture.set_scale(size * (1.12 if shown.rivals_turn else 1))
            picture.set_r(-12 * scene.thinking)


class Flights:
    """A hawk or a squirrel crosses the board. From any other special, sparks fly to all that it reaches."""

    def __init__(self, parent: NodePath, layout: Layout, still: bool) -> None:
        self._layout, self._still, self._root = layout, still, parent.attach_new_node("flights")
        self._fliers = {
            piece: [_picture(self._root, NAMES[piece], size=1.3 * layout.cell) for _ in range(FLIERS)]
            for piece in (HAWK, SQUIRREL)
        }
        self._sparks = [self._root.attach_new_node("spark") for _ in range(SPARKS)]
        for spark in self._sparks:
            for tint, size in ((GOLD, 0.24 * layout.cell), (WHITE, 0.12 * layout.cell)):
                polygon(spark, [(-size, 0), (0, -size), (size, 0), (0, size)], tint)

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
                sparks += [
                    (row + (down - row) * part, column + (across - column) * part) for down, across in reached
                ]
        for nodes, places in ((self._sparks, sparks), *((self._fliers[each], flown[each]) for each in flown)):
            for n, node in enumerate(nodes):
                show(node, n < len(places))
                if n < len(places):
                    x, y = self._layout.centre(*places[n])
                    node.set_pos(x, 0, y)
