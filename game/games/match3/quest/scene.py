"""A level of the Quest as it looks and sounds: its goals, its leaves, and its part of the forest."""

from collections.abc import Callable, Collection, Mapping, Sequence

from game.core.audio.routes import Place, Route
from game.core.base.actions import Action, Command
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.script.scene import Sample
from game.games.match3 import board as boards
from game.games.match3.board import ANIMALS, CRACKED, NAMES, SPECIALS, STONE, Swap
from game.games.match3.career import Career
from game.games.match3.quest import figure, flights, words
from game.games.match3.quest.forecast import TOWARDS, Forecast
from game.games.match3.quest.level import PIECES, Level, part_of
from game.games.match3.quest.rules import Game
from game.games.match3.rules import Blast
from game.games.match3.scene import CONTROLS, NAME_AFTER, NAMES_SETTING, Scene

THINGS = (*(NAMES[piece] for piece in SPECIALS), "stone", "leaf", "acorn", "cage", "vine", "firefly")
ROOMS = {"meadow": "open", "brook": "forest", "oaks": "forest", "marsh": "fog", "summit": "valley"}
ON_LEAVES = str.maketrans(ANIMALS, "ABCDEF")  # in the `board` field


class Cursor(grid.Cursor):
    """A leaf rustles under the call of the piece that stands on it."""

    def __init__(self, scene: "QuestScene") -> None:
        super().__init__(scene.stage, scene.size, scene.describe, NAME_AFTER, NAMES_SETTING)
        self._scene, self.cell = scene, scene.level.middle

    def sound(self, cell: Cell) -> None:
        super().sound(cell)
        if cell in self._scene.leaves:
            self.rustle(cell)

    def rustle(self, cell: Cell) -> None:
        self.sounded = (cell, self._stage.now)
        self._stage.sound("match3.leaf", self._scene.place(cell), pitch=grid.pitch(cell, self.size))


class QuestScene(Scene[Game]):
    view = "quest.view"
    cursor: Cursor

    def __init__(
        self,
        career: Career,
        level: Level,
        game: Game,
        title: Speech,
        where: Callable[[], Mapping[str, object]],
    ) -> None:
        super().__init__(career, game, level.size)
        self.level, self.game, self.title, self._where = level, game, title, where
        self.part, self.cursor = part_of(game.number), Cursor(self)
        self.thinking = False  # the rival is
        self.forecasts: dict[Swap, Forecast] = {}  # for the rules' board

    def enter(self) -> None:
        stage = self.stage
        stage.scene, self.phase = self, stage.scene.phase
        stage.music = f"match3.music_{self.part}"
        stage.enter(ROOMS[self.part])
        stage.surround(f"match3.{self.part}")

    @property
    def leaves(self) -> Collection[Cell]:
        return self.shown.leaves

    @property
    def things(self) -> list[str]:
        """What the level has besides animals, in the order that they are explained."""
        made = "".join(PIECES[name] for name in self.level.makes)
        return _things(self.level.frame + made, self.level.leaves)

    def describe(self, cell: Cell) -> grid.Piece:
        piece = super().describe(cell)
        return piece._replace(name=joined(piece.name, "quest.swap.on_leaf")) if cell in self.leaves else piece

    def forecast(self, swap: Swap) -> Forecast:
        if swap not in self.forecasts:
            self.forecasts[swap] = self.game.forecast(self.level, swap)
        return self.forecasts[swap]

    def announcement(self, swap: Swap) -> Speech:
        return words.announcement(self.game, self.forecast(swap), self.stage.settings["speech.terse"])

    def targets(self) -> dict[str, list[Cell]]:
        """The cells of each goal that is not met yet, and of each special, from the left."""
        shown = self.shown
        found = {goal: shown.targets(goal) for goal, count in shown.wanted.items() if count}
        found.pop("special", None)
        found |= {NAMES[piece]: boards.where(shown.board, piece) for piece in SPECIALS}
        return {thing: sorted(cells, key=lambda cell: cell[::-1]) for thing, cells in found.items() if cells}

    def standing(self) -> Speech:
        if self.level.rival:
            return joined(words.task(self.level), words.race(self.level, self.shown), self.moves_left())
        return joined(
            *([words.to_go(self.shown.wanted)] * any(self.shown.wanted.values())), self.moves_left()
        )

    def heading(self) -> list[Speech]:
        """What a level opens with."""
        if self.shown.made:
            return [self.title, self.standing()]
        return [self.title, joined(words.task(self.level), line("quest.news.moves", n=self.shown.moves))]

    def help(self) -> Sequence[Speech]:
        """The controls, and then the rule of each thing that is on the board now."""
        if self.stage.settings["speech.terse"]:
            return CONTROLS
        speech: list[Speech] = [*CONTROLS, "quest.meet.goals", "quest.meet.focus"]
        for thing in _things(self.shown.board, self.leaves):
            speech += [words.name(thing), f"quest.meet.{thing}"]
        return speech

    def status(self) -> Sequence[Speech]:
        shown, level = self.shown, self.level
        stars = [line("campaign.stars.count", n=shown.stars(level, 1))] if self.phase == "play" else []
        return [self.standing(), joined(self.title, line("match3.level.score", n=shown.score), *stars)]

    def extras(self) -> Mapping[Command, Speech]:
        goals: dict[Command, Speech] = {Action.SURVEY: "quest.menu.goals"} if self.phase == "play" else {}
        return {**goals, **super().extras()}

    def samples(self, ahead: Place) -> list[Sample]:
        """Whatever has been met, here or in another level."""
        met = [
            thing
            for thing in THINGS
            if thing in self.things or self.stage.profile.knows(f"match3.met.{thing}")
        ]
        calls = [*words.ANIMAL_NAMES, *met, *["cracked"] * ("stone" in met), "gap"]
        calls += [self.level.rival.name] if self.level.rival else []
        samples = [Sample(f"quest.glossary.{name}", f"match3.{name}", ahead) for name in figure.GAPS]
        samples += [Sample(words.name(name), f"match3.{name}", ahead) for name in calls]
        for name in (NAMES[piece] for piece in SPECIALS if NAMES[piece] in met):
            label = line("quest.do.special", things=words.name(name))
            samples.append(Sample(label, f"match3.blast.{name}", self.flight(name)))
        deeds = [deed for deed in words.DEEDS if TOWARDS.get(deed, deed) in met]
        samples += [Sample(words.deed(deed, 1), f"match3.gain.{deed}", ahead) for deed in deeds]
        return samples + [Sample("quest.news.grew", "match3.spread", ahead)] * ("vine" in met)

    def flight(self, special: str) -> Route:
        """From the middle of the board."""
        return flights.route(Blast(PIECES[special], self.middle, ()), self.size, self.tuning)

    def fields(self) -> Mapping[str, object]:
        shown, board = self.shown, self.shown.board
        for cell in shown.leaves:
            board = boards.put(board, cell, self.piece(cell).translate(ON_LEAVES))
        return {
            **super().fields(),
            **self._where(),
            "board": boards.rows(board, self.size),
            "goals": dict(shown.wanted),
            "rival": shown.theirs if self.level.rival else None,
        }


def _things(pieces: str, leaves: Collection[Cell]) -> list[str]:
    there = {NAMES.get(piece) for piece in pieces.replace(CRACKED, STONE)}
    return [thing for thing in THINGS if thing in there or (thing == "leaf" and leaves)]
