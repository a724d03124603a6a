"""The scene of the timed modes: a run, its timer, its mistakes and the price of its hints."""

from collections.abc import Mapping, Sequence

from game.core.base import clock
from game.core.base.actions import Action, Command
from game.core.content.phrases import Speech, duration, joined, line
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.games.arrows import rules
from game.games.arrows.progress import Grade, Progress
from game.games.arrows.rules import Rows, Shot
from game.games.arrows.save import Save
from game.games.arrows.table import LIST, RESTART, Table, blocked
from game.games.arrows.tuning import Tuning

ENTRIES: dict[Command, Speech] = {
    Action.HINT: "arrows.menu.hint",
    RESTART: "arrows.menu.restart",
    LIST: "common.hint.modes",
}


class Scene(Table):
    entries = ENTRIES

    def __init__(self, stage: Stage, tuning: Tuning, save: Save, run: Progress) -> None:
        super().__init__(stage, tuning, save)
        self._since: float | None = None  # when the timer last started, while it runs
        self._after_speech = False
        self.lay_out(run)

    def lay_out(self, run: Progress) -> None:
        self.run = run
        self.grade: Grade | None = None
        self.deal(run.cursor)

    @property
    def board(self) -> Rows:
        return self.run.board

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

    def launch(self, shot: Shot) -> None:
        seen = self.stage.settings["view"] == "3d" and not self.cursor.printed
        if self.phase != "tutorial" or shot.end != "blocked":
            self.run.launch(shot, seen)

    def after_hit(self, shot: Shot) -> list[Speech]:
        if self.lost:
            return []
        if self.phase == "tutorial" or self.stage.settings["speech.terse"]:
            return [blocked(shot)]
        return [blocked(shot), line("arrows.shot.spare", n=self.tuning.mistakes - self.run.mistakes)]

    async def hint(self) -> None:
        """Go to the nearest free arrow. Asking again before launching it is not another hint."""
        (row, column), run = self.cursor.cell, self.run
        cost = 0 if self.hinted or self.phase == "tutorial" else self.tuning.hint_cost
        run.hints, run.seconds = run.hints + (not self.hinted), run.seconds + cost
        cell = self.hinted or min(rules.free(run.board), key=lambda c: abs(c[0] - row) + abs(c[1] - column))
        self.point_out(cell, "arrows.shot.hint", *([line("arrows.shot.cost", n=cost)] if cost else []))

    # The scene

    def help(self) -> Sequence[Speech]:
        if self.stage.settings["speech.terse"]:
            return self.controls()
        return [
            "arrows.lesson.rule",
            *self.controls(),
            *self.cursor.by_ear("grid.help.scan", "grid.help.sounds"),
        ]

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

    def glossary(self) -> Sequence[Sample]:
        return [
            *super().glossary(),
            *(Sample(f"arrows.glossary.{n}", f"arrows.{n}") for n in ("lose", "finish")),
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
            **super().fields(),
        }


def hints_used(count: int) -> Speech:
    return line("arrows.result.hints", n=count) if count else "arrows.result.no_hints"


def whereabouts(run: Progress) -> Speech:
    mode = f"arrows.mode.{run.mode}"
    return mode if run.mode == "daily" else joined(mode, line("arrows.level.name", n=run.level))
