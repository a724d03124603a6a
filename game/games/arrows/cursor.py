"""The cursor on a board of arrows. It pings each arrow it comes to, follows a ping, and goes back."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import accumulate, product
from operator import itemgetter
from typing import NamedTuple

from game.core.audio.routes import Place, Route
from game.core.base.actions import Action, Click, Input
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.script.stage import Stage
from game.games.arrows import rules, sounds
from game.games.arrows.pieces import EMPTY, WAY
from game.games.arrows.rules import Rows, Shot

Step = tuple[float, Callable[[], None]]  # and the seconds from now at which it is taken

PATH = Click("path")
ACCEPT = frozenset({*grid.ACCEPT, Action.NEXT, Action.PREVIOUS, Action.FOLLOW, Action.BACK, Action.SURVEY})
ENDINGS = {"out": "arrows.ping.clear", "blocked": "arrows.ping.knock", "settled": "arrows.settle"}
LONG_TRAIL = 4  # blockers, for an achievement

# In seconds
LEAD = 0.12  # that an arrow's sound has to itself, before its name and its ping
PING_STEP, PING_MOST = 0.09, 0.4  # for an empty cell; and for all of them, which a long path shares out
PIECE = 0.22  # that a piece has to itself, in a ping or a survey
GAP, ROW_GAP = 0.1, 0.25  # in a survey: for an empty cell, and between rows
RATCHET = 0.15  # for each arrow that a spinner would turn
FADE = 0.04


class Ping(NamedTuple):
    shot: Shot
    times: Sequence[float]  # on the stage's clock, at which it reaches each cell


class Cursor(grid.Cursor):
    def __init__(self, stage: Stage, board: Callable[[], Rows]) -> None:
        super().__init__(stage, 2, self._piece, LEAD)
        self._board = board
        self.trail: list[Cell] = []  # the arrows that were left for their blockers
        self.ping: Ping | None = None  # the latest, for the view
        self._thread: int | None = None  # the sound of a ping on its way

    def reset(self, cell: Cell) -> None:
        self.size, self.cell, self.trail, self.tip = len(self._board()), cell, [], None
        self.stop()

    def stop(self) -> None:
        """End whatever the last press has set going."""
        self.ping = None
        self.play([])
        self._end_thread()

    @property
    def shot(self) -> Shot | None:
        """Of the arrow here, if there is one."""
        board = self._board()
        return rules.aim(board, self.cell) if rules.at(board, self.cell) in WAY else None

    @property
    def waiting(self) -> list[Cell]:
        return [cell for cell in self.trail if cell != self.cell and rules.at(self._board(), cell) in WAY]

    async def input(
        self, accept: Collection[Input] = (), timeout: float | None = None, prompt: Sequence[Speech] = ()
    ) -> Input | None:
        given = await super().input({*ACCEPT, *accept}, timeout, prompt)
        if given is not None:
            self.stop()
        return given

    def obey(self, given: Input | None) -> bool:
        if given is Action.NEXT or given is Action.PREVIOUS:
            self.jump(self.neighbour(forward=given is Action.NEXT))
        elif given is Action.FOLLOW:
            self._follow()
        elif given is Action.BACK:
            self._back()
        elif given is Action.SURVEY:
            self.survey()
        elif given == PATH:
            self._tell_path()
        else:
            return super().obey(given)
        return True

    # Moving

    def neighbour(self, forward: bool) -> Cell:
        """The next arrow in reading order, or the one before."""
        cells = rules.arrows(self._board())
        after, before = [c for c in cells if c > self.cell], [c for c in cells if c < self.cell]
        return (after or cells)[0] if forward else (before or cells)[-1]

    def _follow(self) -> None:
        """With no arrow here it goes on to one, so that this key and `tap` are enough to clear a board."""
        if not (shot := self.shot):
            return self._back() if self.waiting else self.jump(self.neighbour(forward=True))
        target = shot.flown[1] if shot.flown[1:] and shot.end != "blocked" else shot.blocker
        if not target:
            return self._tell_path()
        self.trail = [*self.waiting, self.cell]
        if len({*self.trail} - {target}) >= LONG_TRAIL:
            self._stage.award("arrows.thread")
        return self.jump(target)

    def _back(self) -> None:
        if not self.waiting:
            return self.bump()
        *self.trail, cell = self.waiting
        return self.jump(cell)

    # Hearing

    def _piece(self, cell: Cell) -> grid.Piece:
        return sounds.piece(rules.at(self._board(), cell), cell, self.size)

    def sound(self, cell: Cell) -> None:
        self.sound_as(rules.at(self._board(), cell), cell)

    def sound_as(self, mark: str, cell: Cell) -> None:
        piece, place = sounds.piece(mark, cell, self.size), grid.place(cell, self.size)
        self.sounded = (cell, self._stage.now)
        self._stage.sound(piece.sound, piece.route or place, pitch=grid.pitch(cell, self.size))
        if overtone := sounds.overtone(mark):
            self._stage.sound(overtone, place)

    def announce(self, *more: Speech) -> None:
        """A path is put into words too where there is no sound, or where a puzzle's piece bears on it."""
        if not (shot := self.shot):
            return super().announce(*more)
        worded = self.printed or (sounds.tangled(shot) and not self._stage.settings["speech.terse"])
        name = sounds.name(rules.at(shot.before, self.cell))
        return self._send_ping(shot, [name, *more, *(sounds.in_words(shot) if worded else ())])

    def _tell_path(self) -> None:
        if shot := self.shot:
            self._send_ping(shot, sounds.in_words(shot))
        else:
            self.announce()

    def _send_ping(self, shot: Shot, words: Sequence[Speech]) -> None:
        self.sound(self.cell)
        self._stage.narrator.hush()
        speech = joined(*words) if words[1:] else words[0]
        self.schedule([(LEAD, partial(self._add, speech)), *self._ping_steps(shot)])

    def _ping_steps(self, shot: Shot) -> Iterator[Step]:
        stage, last = self._stage, len(shot.path) - 1
        step = min(PING_STEP, PING_MOST / max(1, last))
        legs = (PIECE if index and shot.met(index) != EMPTY else step for index in range(last))
        times = [*accumulate(legs, initial=0.0)]
        end, at_end = LEAD + max(times[-1], step), sounds.places(shot, sounds.NUDGE)[-1]
        self.ping = Ping(shot, [stage.now + LEAD + time for time in times])
        if last:
            yield LEAD, partial(self._start_thread, sounds.route(shot, times, sounds.NUDGE))
            yield end, self._end_thread
        for index in range(1, last):
            yield LEAD + times[index], partial(self.sound_as, shot.met(index), shot.path[index])
        row = shot.path[last - (shot.end == "out")]
        yield end, partial(self.sound_at, ENDINGS[shot.end], row, at_end)
        if shot.end == "blocked" and shot.met(last) not in WAY:
            yield end + step, partial(self.sound, shot.path[last])
        for count, cell in enumerate(shot.turned, 1):
            yield end + count * RATCHET, partial(self.sound_at, "arrows.turn", cell)

    def _start_thread(self, route: Route) -> None:
        self._thread = self._stage.sound("arrows.ping", route, pitch=grid.pitch(self.cell, self.size))

    def _end_thread(self) -> None:
        if self._thread is not None:
            self._stage.stop(self._thread, FADE)
        self._thread = None

    def sound_at(self, sound: str, cell: Cell, place: Place | None = None) -> None:
        self._stage.sound(sound, place or grid.place(cell, self.size), pitch=grid.pitch(cell, self.size))

    def survey(self, arrive: bool = False) -> None:
        """Every cell in reading order, with a breath after each row; and, to `arrive`, the cursor's own."""
        board = self._board()
        if self.printed:
            rows = (
                line("grid.read.line", which=grid.row_name((row, 0)), names=[*map(sounds.name, marks)])
                for row, marks in enumerate(board)
            )
            return self._stage.read_out(*rows, then=self.here() if arrive else None)
        self._stage.narrator.hush()
        steps, time = list[Step](), 0.0
        for row, column in product(range(self.size), repeat=2):
            steps.append((time, partial(self.sound, (row, column))))
            time += (GAP if board[row][column] == EMPTY else PIECE) + ROW_GAP * (column == self.size - 1)
        if arrive:
            steps.append((time + ROW_GAP, partial(self.jump, self.cell)))
        return self.schedule(steps)

    def here(self) -> Speech:
        shot = self.shot
        return joined(super().here(), *sounds.in_words(shot)) if shot and self.printed else super().here()

    def schedule(self, steps: Collection[Step]) -> None:
        self.play(sorted(steps, key=itemgetter(0)))
