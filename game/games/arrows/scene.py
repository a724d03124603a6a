"""The board in front of the player: its scene, its timer, and the sound of each thing done on it."""

from collections.abc import Mapping, Sequence

from game.core.audio.routes import Place, Route, Waypoint, through
from game.core.base import clock
from game.core.base.actions import Action, Click, Command, Input, Resumed
from game.core.base.cells import Cell
from game.core.content.phrases import Phrase, Speech, duration, joined, line
from game.core.kit import grid
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind
from game.games.arrows import rules
from game.games.arrows.progress import Grade, Progress
from game.games.arrows.rules import Shot
from game.games.arrows.save import Save
from game.games.arrows.tuning import Tuning

NAMES = {"^": "up", "v": "down", "<": "left", ">": "right"}
RESTART, LIST = Click("restart"), Click("modes")
ACCEPT: frozenset[Input] = frozenset(
    {*grid.ACCEPT, Action.TAP, Action.DOUBLE, Action.NEXT, Action.PREVIOUS, Action.HINT, Resumed.PAUSE}
)

LEAD = 0.12  # seconds that an arrow's sound has to itself, before its name
POINTING = 0.2  # seconds in which that sound moves
IMPACT = 0.14  # seconds from launching a blocked arrow to its hitting
NUDGE, AWAY = 1.4, 9.0  # metres that the sound of an arrow travels: at rest, and flying off
SHOTS_KEPT = 4


class Scene(scene.Scene):
    pause_music = "arrows.music"

    def __init__(self, stage: Stage, tuning: Tuning, save: Save, run: Progress) -> None:
        self.stage, self.tuning, self.save = stage, tuning, save
        self.cursor = grid.Cursor(stage, len(run.board), self._piece, LEAD)
        self._since: float | None = None  # when the timer last started, while it runs
        self._after_speech, self.patience = False, tuning.patience
        self.lay_out(run)

    def lay_out(self, run: Progress) -> None:
        self.run, self.laid = run, self.stage.now
        self.cursor.size, self.cursor.cell = len(run.board), run.cursor
        self.shots: list[tuple[Shot, float]] = []  # the latest, and when, for the view
        self.hinted: Cell | None = None
        self.grade: Grade | None = None

    # The timer

    @property
    def seconds(self) -> float:
        return self.run.seconds + (0 if self._running_since is None else self.stage.now - self._running_since)

    @property
    def timing(self) -> bool:
        return self._running_since is not None

    @property
    def _running_since(self) -> float | None:
        narrator = self.stage.narrator
        if self._since is None or not self._after_speech:
            return self._since
        return max(self._since, clock.seconds(narrator.silent_since)) if narrator.silent else None

    def start_timer(self, after_speech: bool = False) -> None:
        """Speech that the player didn't ask for is left off it, up to their next press."""
        self.stop_timer()
        self._since, self._after_speech = self.stage.now, after_speech

    def stop_timer(self) -> None:
        self.run.seconds, self._since = round(self.seconds, 3), None

    def reminded(self) -> None:
        if self._since is not None:
            self.start_timer(after_speech=True)

    def keep(self) -> None:
        if self.timing:
            self.start_timer()
        self.run.cursor = self.cursor.cell
        self.stage.save(self.save)

    # What the player does

    @property
    def lost(self) -> bool:
        return self.run.mistakes >= self.tuning.mistakes

    async def answer(self, given: Input | None) -> Input | None:
        """Carry out anything that is done on the board. Returns a press made while an arrow was in flight."""
        cursor = self.cursor
        if given is Action.TAP or cursor.clicked(given):
            cursor.cell = cursor.clicked(given) or cursor.cell
            return await self._launch()
        if given is Action.NEXT or given is Action.PREVIOUS:
            cells = rules.arrows(self.run.board)
            after, before = [c for c in cells if c > cursor.cell], [c for c in cells if c < cursor.cell]
            cursor.jump((after or cells)[0] if given is Action.NEXT else (before or cells)[-1])
        elif given is Action.HINT:
            self._hint()
        elif given is Resumed.PAUSE:
            cursor.jump(cursor.cell)
        elif not cursor.obey(given):
            self.stage.sound("ui.invalid")
        return None

    async def _launch(self) -> Input | None:
        stage, run, cell = self.stage, self.run, self.cursor.cell
        seen = stage.settings["view"] == "3d" and stage.session.input.device != "text"
        if not (shot := run.launch(cell, seen)):
            self.cursor.announce()
            return None
        self.shots = [*self.shots[1 - SHOTS_KEPT :], (shot, stage.now)]
        stage.narrator.hush()
        if shot.blocker:
            return await self._collide(cell, shot.blocker)
        self.hinted = None if cell == self.hinted else self.hinted
        stage.sound("arrows.launch", self._place(cell))
        stage.sound("arrows.fly", self._flight(cell, shot.arrow), pitch=grid.pitch(cell, self.cursor.size))
        stage.rumble(NAMES[shot.arrow])
        if run.left:
            stage.say(
                joined(run.left) if stage.settings["speech.terse"] else line("arrows.shot.gone", n=run.left)
            )
        return None

    async def _collide(self, cell: Cell, blocker: Cell) -> Input | None:
        stage = self.stage
        stage.sound("arrows.launch", through([self._place(cell), self._place(blocker)], IMPACT))
        early = await stage.input(ACCEPT, IMPACT, WaitKind.ANIMATION, clicks=True, quiet=True)
        stage.sound("arrows.hit", self._place(blocker))
        stage.rumble("invalid")
        if not self.lost:
            spare = line("arrows.shot.spare", n=self.tuning.mistakes - self.run.mistakes)
            brief = self.phase == "tutorial" or stage.settings["speech.terse"]
            stage.say(blocked(blocker), *([] if brief else [spare]))
        # A doubled press is one mistake, not two.
        return None if early is Action.TAP or self.cursor.clicked(early) == cell else early

    def _hint(self) -> None:
        """Go to the nearest free arrow. Asking again before launching it is not another hint."""
        row, column = self.cursor.cell
        cost = 0 if self.hinted or self.phase == "tutorial" else self.tuning.hint_cost
        if not self.hinted:
            self.hinted = min(rules.free(self.run.board), key=lambda c: abs(c[0] - row) + abs(c[1] - column))
            self.run.hints, self.run.seconds = self.run.hints + 1, self.run.seconds + cost
        self.cursor.cell = self.hinted
        self.stage.sound("arrows.hint", self._place(self.hinted))
        price = [line("arrows.shot.cost", n=cost)] if cost else []
        self.stage.say(line("arrows.shot.hint", which=self.cursor.here()), *price)

    # Where things are heard

    def _place(self, cell: Cell) -> Place:
        return grid.place(cell, self.cursor.size)

    def _piece(self, cell: Cell) -> grid.Piece:
        return self._heard(cell, self.run.board[cell[0]][cell[1]])

    def _heard(self, cell: Cell, mark: str) -> grid.Piece:
        if mark == rules.EMPTY:
            return grid.Piece("arrows.cell.empty", "arrows.empty")
        route = through([self._place(cell), self._towards(cell, mark, NUDGE)], POINTING)
        return grid.Piece(f"arrows.cell.{NAMES[mark]}", f"arrows.arrow.{NAMES[mark]}", route)

    def _towards(self, cell: Cell, arrow: str, metres: float) -> Place:
        (x, y, z), (down, across) = self._place(cell), rules.STEPS[arrow]
        return x + across * metres, y, z - down * metres

    def _flight(self, cell: Cell, arrow: str) -> Route:
        """Height is hard to hear, so the pitch climbs or sinks with it."""
        pitch = 1.5 ** -rules.STEPS[arrow][0]
        end = Waypoint(self.tuning.flight, self._towards(cell, arrow, AWAY), pitch=pitch)
        return Route((Waypoint(0, self._place(cell)), end))

    # The scene

    def help(self) -> Sequence[Speech]:
        # In the lesson, the board menu's key skips instead.
        controls = ["arrows.help.play", *([] if self.phase == "tutorial" else ["arrows.help.menu"])]
        if self.stage.settings["speech.terse"]:
            return controls
        return ["arrows.lesson.rule", *controls, *self.cursor.by_ear("grid.help.sounds")]

    def status(self) -> Sequence[Speech]:
        run, time = self.run, duration(self.seconds)
        to_go, here = line("arrows.shot.gone", n=run.left), self.cursor.here()
        if self.phase == "tutorial":
            return [to_go, here] if run.left else ["arrows.result.won3"]
        mistakes, hints = line("arrows.status.mistakes", n=run.mistakes), hints_used(run.hints)
        if self.lost or not run.left:
            return [whereabouts(run), mistakes, line("arrows.status.time", time=time), hints]
        return [
            joined(whereabouts(run), to_go),
            mistakes,
            line("arrows.result.so_far", time=time),
            hints,
            here,
        ]

    def extras(self) -> Mapping[Command, Speech]:
        if self.phase != "play":
            return super().extras()
        return {
            RESTART: "arrows.menu.restart",
            Action.HINT: "arrows.menu.hint",
            Action.DOUBLE: "grid.menu.title",
            LIST: "common.hint.modes",
        }

    def glossary(self) -> Sequence[Sample]:
        middle = (self.cursor.size // 2,) * 2
        pieces = [self._heard(middle, mark) for mark in (*NAMES, rules.EMPTY)]
        return [
            *(Sample(piece.name, piece.sound, piece.route or self._place(middle)) for piece in pieces),
            Sample("arrows.glossary.fly", "arrows.fly", self._flight(middle, ">")),
            Sample("arrows.glossary.hit", "arrows.hit", self._place(middle)),
            Sample("arrows.glossary.edge", "ui.edge", self._place((middle[0], 0))),
            Sample("arrows.menu.hint", "arrows.hint", self._place(middle)),
            *(Sample(f"arrows.glossary.{n}", f"arrows.{n}") for n in ("deal", "win", "lose", "finish")),
        ]

    def fields(self) -> Mapping[str, object]:
        run = self.run
        return {
            "mode": run.mode,
            "level": run.level,
            "mistakes": run.mistakes,
            "hints": run.hints,
            "seconds": round(self.seconds, 3),
            "grade": self.grade,
            "cursor": list(self.cursor.cell),
            "board": list(run.board),
        }


def blocked(blocker: Cell) -> Phrase:
    return line("arrows.shot.blocked", where=grid.position(blocker))


def hints_used(count: int) -> Speech:
    return line("arrows.result.hints", n=count) if count else "arrows.result.no_hints"


def whereabouts(run: Progress) -> Speech:
    mode = f"arrows.mode.{run.mode}"
    return mode if run.mode == "daily" else joined(mode, line("arrows.level.name", n=run.level))
