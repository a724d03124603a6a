"""A puzzle from its lessons to its stars: one of the sixty, the day's, or the next of an endless supply."""

from calendar import SUNDAY
from functools import partial

from game.core.base.actions import Action, Input
from game.core.content.phrases import Speech, joined, line
from game.core.kit import campaign
from game.core.kit.attempt import Attempt
from game.core.kit.campaign import Errand, Report
from game.core.kit.lessons import due
from game.core.kit.levels import MOST_STARS, Levels
from game.core.kit.prompts import Outcome, Play
from game.core.script.scene import Offer, Summary
from game.core.script.waits import WaitKind
from game.games.arrows import table
from game.games.arrows.lesson import tips
from game.games.arrows.puzzles import lesson
from game.games.arrows.puzzles.generator import generate
from game.games.arrows.puzzles.level import Level
from game.games.arrows.puzzles.progress import Puzzle
from game.games.arrows.puzzles.scene import Scene, titled
from game.games.arrows.save import Record
from game.games.arrows.table import LIST, tension
from game.games.arrows.tuning import PuzzleRecipe

LEVELS = Levels("arrows", "puzzles")
DAILY, ENDLESS = "daily_puzzle", "endless_puzzles"
MODES = (LEVELS.mode, DAILY, ENDLESS)
SOLVED, STARS = f"arrows.{ENDLESS}.solved", f"arrows.{ENDLESS}.stars"  # counters in the profile
HINTS = {**table.HINTS, Action.UNDO: "keys.action.undo"}


class Puzzles(campaign.Campaign):
    def __init__(self, scene: Scene, other_modes: Errand) -> None:
        super().__init__(scene.stage, LEVELS, other_modes)
        self._scene, self._save = scene, scene.save
        self._caveat: list[Speech] = ["common.practice.begins"] if self.stage.practice else []  # said once
        self._save.puzzles = [puzzle for puzzle in self._save.puzzles if puzzle.playable]
        last = next((each for each in reversed(self._save.puzzles) if each.mode == LEVELS.mode), None)
        if last and last.launches and last.level in LEVELS.numbers:
            self.level = last.level

    def title(self, number: int) -> Speech:
        return titled(_name(number), self._idea(self.levels.read(number, Level)))

    def _idea(self, level: Level) -> Speech | None:
        title = f"puzzles.title.{level.idea}"
        return title if self.stage.session.book.find(title) else None

    def record(self, attempt: Attempt[Record]) -> list[Speech]:
        """Of the daily or the endless puzzles."""
        profile = self.stage.profile
        if attempt.mode == DAILY and attempt.best:
            return [line("campaign.stars.count", n=attempt.best.stars)]
        if attempt.mode == ENDLESS and (solved := profile.total(SOLVED)):
            stars = line("campaign.stars.count", n=profile.total(STARS))
            return [joined(line("puzzles.level.solved", n=solved), stars)]
        return ["common.result.no_record"]

    async def play(self, choice: Play) -> Report | Play:
        level, number = self.levels.read(choice.level, Level), choice.level
        puzzle = self._save.puzzle(LEVELS.mode, number, None)
        if not puzzle or puzzle.layout != level.board:
            puzzle = _begun(Puzzle(LEVELS.mode, number, None, level.board, level.par))
        if other := await self._solve(puzzle, choice, self.choose, _name(number), self._idea(level)):
            return other
        finishes = self.levels.next(self.stage.profile) == number == self.levels.numbers[-1]
        self.keep(report := Report(puzzle.stars, 0, [self._scene.tally()], _needs(puzzle)))
        await self._celebrate("arrows.finish" if finishes else "arrows.win")
        return report._replace(speech=[*report.speech, *self.standing()]) if finishes else report

    async def play_made(self, attempt: Attempt[Record], choice: Play) -> Outcome | Play:
        """The daily puzzle, or an endless one."""
        stage, scene, numbers = self.stage, self._scene, self._scene.tuning.puzzles
        number = 1 if attempt.day else stage.profile.total(SOLVED) + 1
        if not (puzzle := self._save.puzzle(attempt.mode, number, attempt.day)):
            recipe = numbers.daily(attempt.day) if attempt.day else numbers.endless(number)
            puzzle = await self._make(attempt, number, recipe)
        name = f"arrows.mode.{DAILY}" if attempt.day else _name(number)
        if other := await self._solve(puzzle, choice, self._other_modes, name):
            return other
        if attempt.day:
            attempt.enter(Record(number, 0, puzzle.hints, stars=puzzle.stars))
            if attempt.day.weekday() == SUNDAY and puzzle.stars == MOST_STARS:
                stage.award("arrows.sunday")
        else:
            stage.profile.reach(SOLVED, number)
            stage.profile.reach(STARS, stage.profile.total(STARS) + puzzle.stars)
        await self._celebrate("arrows.win")
        await campaign.count_out(stage, puzzle.stars)
        title = "campaign.shown.won"
        speech = [
            line("campaign.stars.won", n=puzzle.stars),
            scene.tally(),
            *([attempt.void] if attempt.void else []),
        ]
        summary = Summary(won=True, stars=puzzle.stars)
        if attempt.day:
            needs = [_needs(puzzle)] if puzzle.stars < MOST_STARS else []
            return Outcome(title, [*speech, *needs], summary=summary)
        return Outcome(title, speech, "campaign.result.next", "campaign.hint.next", summary=summary)

    async def _make(self, attempt: Attempt[Record], number: int, recipe: PuzzleRecipe) -> Puzzle:
        scene = self.stage.scene = self._scene
        scene.phase = "play"
        scene.clear(attempt.mode, number)
        self.stage.sound("ui.open")
        deaf = partial(self.stage.wait, kind=WaitKind.DEAF)  # or one press too many would launch
        made = await scene.think(generate(recipe, attempt.random, scene.tuning.puzzles.effort), deaf)
        return _begun(Puzzle(attempt.mode, number, attempt.day, made.board, made.verdict.par or 0))

    async def _solve(
        self, puzzle: Puzzle, choice: Play, listed: Errand, name: Speech, idea: Speech | None = None
    ) -> Play | None:
        """Play until it is solved, or until something else is chosen from the list that `listed` opens."""
        stage, scene = self.stage, self._scene
        stage.scene, scene.phase, stage.layers = scene, "play", 0
        self._save.take_up(puzzle)
        stage.save(self._save)
        await lesson.prepare(scene, puzzle, choice.lesson and stage.profile.knows("arrows.order"))
        scene.lay_out(puzzle, name, idea)
        way_out = "campaign.hint.list" if puzzle.mode == LEVELS.mode else "common.hint.modes"
        scene.entries = {**scene.entries, LIST: way_out}
        stage.offer, scene.patience = Offer(hints=HINTS), scene.tuning.puzzles.patience
        try:
            await self._introduce(puzzle)
            return await self._clear(puzzle, listed)
        finally:
            if not puzzle.left:
                self._save.put_away(puzzle)
            scene.keep()
            stage.offer, stage.layers, scene.patience = Offer(), 0, scene.tuning.patience

    async def _introduce(self, puzzle: Puzzle) -> None:
        """Its name and par, and then the whole board, unless the player has begun by then."""
        stage, scene = self.stage, self._scene
        speech, self._caveat = self._caveat, []
        if puzzle.launches:
            speech += scene.status()
        else:
            arrows = line("arrows.level.arrows", n=puzzle.left)
            speech += [scene.title, line("puzzles.level.opening", arrows=arrows, par=puzzle.par)]
        if due(stage, "order"):
            speech += ["puzzles.rule.order", *tips(scene, anyway=True)]
            stage.profile.teach("arrows.order")
        elif due(stage, "stars"):
            speech.append("puzzles.rule.stars")
            stage.profile.teach("arrows.stars")
        stage.sound("arrows.deal")
        stage.say(*speech)
        if await scene.hear_out():
            scene.cursor.survey(arrive=True)

    async def _clear(self, puzzle: Puzzle, listed: Errand) -> Play | None:
        stage, scene, kept = self.stage, self._scene, None
        given: Input | None
        while puzzle.left:
            if kept != (kept := (len(puzzle.launches), puzzle.undone, puzzle.hints)):
                scene.keep()
                stage.layers = tension(puzzle.board, puzzle.layout)
            given = await scene.input(["puzzles.play.stuck" if scene.stuck else "puzzles.play.offer"])
            given = await scene.menu() if given is Action.DOUBLE else given
            if given == LIST:
                if other := await scene.visit(listed):
                    return other
            elif given:
                await scene.answer(given)
        return None

    async def _celebrate(self, sound: str) -> None:
        scene = self._scene
        scene.phase, scene.stars = "result", scene.puzzle.stars
        await scene.watch()
        self.stage.sound(sound)


def _name(number: int) -> Speech:
    return line("puzzles.level.name", n=number)


def _begun(puzzle: Puzzle) -> Puzzle:
    puzzle.restart()
    return puzzle


def _needs(puzzle: Puzzle) -> Speech:
    if puzzle.hints:
        return "puzzles.needs.alone"
    over = len(puzzle.launches) > puzzle.par
    return line("puzzles.needs.par", n=puzzle.par) if over else "puzzles.needs.clean"
