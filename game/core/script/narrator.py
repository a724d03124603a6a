"""Who speaks when: what queues, what interrupts and what expires."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from itertools import groupby

from msgspec.structs import replace

from game.core.audio.cues import Pace, Say, Sound, Stop
from game.core.base import clock
from game.core.content.phrases import Speech, line
from game.core.script.outlet import Outlet
from game.core.script.session import Session

JUST_BEGUN = 1.0  # seconds into a sentence in which `repeat` still means the one before


class Skip(Enum):
    """What a tap does to speech."""

    SENTENCE = auto()
    WHOLE = auto()
    ACTS = auto()  # nothing special: it acts as if there were silence


@dataclass
class Queued:
    speech: Speech
    skip: Skip
    chain: Sequence[Speech]
    expires: int | None
    reader: bool
    begun: bool = False


@dataclass
class Speaking:
    item: Queued
    cue: Say
    since: int
    ends: int


class Narrator:
    """One for each script. A line ends when its length is used up, never when a device says so."""

    def __init__(self, session: Session, outlet: Outlet, time: clock.Clock) -> None:
        self._session, self._outlet, self._emit, self._clock = session, outlet, outlet.emit, time
        self.rate = outlet.rate
        self._queue: deque[Queued] = deque()
        self._speaking: Speaking | None = None
        self._rate_now = 1.0
        self._last_chain: Sequence[Speech] = ()
        self._last_sentence: Sequence[Speech] = ()
        self.aside = False  # it speaks over a game: help, status or the pause menu
        self.silent_since = 0

    @property
    def due(self) -> int | None:
        return self._speaking.ends if self._speaking else None

    @property
    def saying(self) -> tuple[Say, float] | None:
        """The sentence being spoken, and for how many seconds it has been."""
        speaking = self._speaking
        return (speaking.cue, clock.seconds(self._clock.ticks - speaking.since)) if speaking else None

    @property
    def silent(self) -> bool:
        return not self._speaking and not self._queue

    @property
    def narrating(self) -> bool:
        """Whether a tap would skip rather than act."""
        return self._speaking is not None and self._speaking.item.skip is not Skip.ACTS

    def pending(self, speech: Speech) -> bool:
        """Whether this is being said, or is waiting its turn."""
        current = [self._speaking.item] if self._speaking else []
        return any(item.speech == speech for item in (*current, *self._queue))

    def add(
        self, chain: Sequence[Speech], skip: Skip, expires: float | None = None, then: Speech | None = None
    ) -> None:
        """`then` ends the chain, and invites a tap: while it is being said, one acts."""
        chain = [*chain, then] if then else chain
        deadline = None if expires is None else self._clock.ticks + clock.ticks(expires)
        # Menus, grids and status may go to a screen reader. Narration stays in our voices.
        reader = self._session.settings["speech.reader"] and (self.aside or skip is not Skip.SENTENCE)
        style = self._session.book.style
        for to_reader, group in groupby(chain, lambda speech: reader and style(speech) != "acted"):
            run = list(group)
            # A reader gets its sentences all at once, as only it knows when each ends.
            sentences = [reduce(_two, run)] if to_reader else run
            self._queue.extend(
                Queued(speech, Skip.ACTS if speech is then else skip, chain, deadline, to_reader)
                for speech in sentences
            )
        self.go_on()

    def shout(self, speech: Speech) -> None:
        """Over whatever else is being said."""
        self._emit(self._cue(speech, 1.0))

    def skip(self) -> None:
        if self._speaking and self._speaking.item.skip is Skip.WHOLE:
            chain = self._speaking.item.chain
            self._queue = deque(item for item in self._queue if item.chain is not chain)
        self._cut()
        self.go_on()

    def hush(self) -> None:
        self._queue.clear()
        if self._outlet.overrun and not self._speaking:
            self._emit(Stop(self._outlet.overrun))
        self._outlet.overrun = None
        self._cut()

    def forget(self) -> None:
        """Leave nothing to repeat."""
        self.hush()
        self._last_chain = self._last_sentence = ()

    def suspend(self) -> None:
        """Stop for now. `go_on` begins the same sentence again."""
        if self._speaking:
            self._queue.appendleft(self._speaking.item)
            self._emit(Stop(self._speaking.cue.handle))
            self._speaking = None

    def missed(self) -> Sequence[Speech]:
        """What `repeat` should say, besides the sentence that it suspends."""
        if not self._speaking:
            return self._last_chain
        return (
            self._last_sentence
            if clock.seconds(self._clock.ticks - self._speaking.since) < JUST_BEGUN
            else ()
        )

    def follow_rate(self) -> None:
        if self._speaking and (rate := self.rate()) != self._rate_now:
            self._speaking.ends = self._clock.ticks + round(
                (self._speaking.ends - self._clock.ticks) * self._rate_now / rate
            )
            self._rate_now = rate
            self._emit(Pace(self._speaking.cue.handle, rate))

    def go_on(self) -> None:
        if self._speaking and self._speaking.ends <= self._clock.ticks:
            cue = self._speaking.cue
            self._outlet.overrun = cue.handle if cue.reader or not cue.clips else None
            self._finish()
        while self._queue and not self._speaking:
            item = self._queue.popleft()
            if item.expires is None or item.expires >= self._clock.ticks:
                self._rate_now = self.rate()
                cue = self._cue(item.speech, self._rate_now)
                if item.reader:
                    cue = replace(cue, reader=True)
                if not (self.aside or item.begun):
                    self._session.history.append(item.speech)
                item.begun = True
                self._speaking = Speaking(
                    item, cue, self._clock.ticks, self._clock.ticks + clock.ticks(cue.seconds)
                )
                if mark := getattr(item.speech, "mark", ""):
                    self._emit(Sound(mark, self._outlet.handle()))
                self._emit(cue)

    def _cue(self, speech: Speech, rate: float) -> Say:
        said = self._session.book.utter(speech)
        route = getattr(speech, "route", None)
        at = route.where(0).at if route else getattr(speech, "at", None)
        words = (said.id, said.text, said.speaker, said.name)
        cue = Say(*words, said.seconds / rate, said.clips, self._outlet.handle(), rate, at, route)
        return replace(cue, wall=getattr(speech, "wall", 0.0), breaks=said.breaks)

    def _cut(self) -> None:
        if self._speaking:
            self._emit(Stop(self._speaking.cue.handle))
            self._finish()

    def _finish(self) -> None:
        assert self._speaking
        self._last_chain, self._last_sentence = self._speaking.item.chain, [self._speaking.item.speech]
        self._speaking, self.silent_since = None, self._clock.ticks


def _two(first: Speech, second: Speech) -> Speech:
    return line("common.join.two", first=first, second=second)
