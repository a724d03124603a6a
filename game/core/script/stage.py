"""A script's whole world: its clock, its voice, its sounds, and the things it can wait for."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from game.core.audio.cues import Rumble
from game.core.base import clock
from game.core.base.actions import Action, Input
from game.core.content.phrases import Speech
from game.core.player.save_file import S, Saved
from game.core.script.narrator import Narrator, Skip
from game.core.script.outlet import Outlet
from game.core.script.scene import SKIP_LABEL, Offer, Phase, Scene
from game.core.script.session import Session
from game.core.script.soundscape import Soundscape
from game.core.script.waits import Call, Ended, Script, Wait, WaitKind

T = TypeVar("T")


class Stage(Soundscape):
    def __init__(self, game: str, session: Session, outlet: Outlet) -> None:
        super().__init__(session.library, outlet)
        self.game, self.session, self.settings = game, session, session.settings
        self.scene = Scene()
        self.narrator = Narrator(session, outlet, self.clock)
        self.random = session.dice(game)
        self.cosmetic = session.dice(f"{game} cosmetic")  # for whatever changes no outcome
        self.skip_gap = math.inf  # seconds between the last two taps that skipped something
        self._saves = session.saves(game)
        self.profile, self.practice = self._saves.profile, self._saves.practice
        self._offer = Offer()
        self._varied: dict[str, str] = {}

    @property
    def offer(self) -> Offer:
        """In a lesson, `double` skips it unless it has been given another use."""
        offer = self._offer
        if self.scene.phase == "tutorial" and Action.DOUBLE not in offer.hints:
            return replace(offer, hints={**offer.hints, Action.DOUBLE: SKIP_LABEL})
        return offer

    @offer.setter
    def offer(self, offer: Offer) -> None:
        self._offer = offer

    @property
    def phase(self) -> Phase:
        """The scene's, unless a menu is open over it."""
        return "menu" if self._offer.entries else self.scene.phase

    # Waiting

    async def input(
        self,
        accept: Collection[Input],
        timeout: float | None = None,
        kind: WaitKind = WaitKind.INPUT,
        *,
        clicks: bool = False,
        quiet: bool = False,
        prompt: Sequence[Speech] = (),
    ) -> Input | None:
        """The next of `accept`, or None after `timeout`. Anything else gets the invalid sound.

        `prompt` is said to a player who waits in silence; the scene's help is, without it.
        """
        until = None if timeout is None else self._after(timeout)
        given: Input | Ended = await Wait(kind, accept, until, clicks, quiet, prompt)
        return None if isinstance(given, Ended) else given

    async def wait(self, seconds: float, kind: WaitKind = WaitKind.ANIMATION) -> None:
        await Wait(kind, (), self._after(seconds))

    async def linger(
        self, seconds: float, until: Collection[Input] = (), buttons: Collection[Action] = ()
    ) -> Input | Ended:
        """A silence within narration. It ends as `tell` does."""
        given: Input | Ended = await Wait(WaitKind.PAUSE, until, self._after(seconds), buttons=buttons)
        return given

    async def listen(
        self,
        until: Collection[Input] = (),
        buttons: Collection[Action] = (),
        quiet: bool = False,
        clicks: bool = False,
    ) -> Input | Ended:
        """Wait for silence, or for one of `until`, which leaves the speech going."""
        if self.narrator.silent:
            return Ended.HEARD
        given: Input | Ended = await Wait(WaitKind.SPEECH, until, None, clicks, quiet, buttons=buttons)
        return given

    async def tell(
        self, *speech: Speech, until: Collection[Input] = (), buttons: Collection[Action] = ()
    ) -> Input | Ended:
        """Narrate, and wait for silence. One of `until`, or the button of one of `buttons`, cuts it short."""
        self.narrate(*speech)
        if not isinstance(given := await self.listen(until, buttons), Ended):
            self.narrator.hush()
        return given

    async def call(self, script: Script, game: str = "") -> None:
        await Call(script, game or self.game)

    async def pause(self) -> None:
        """Open the pause menu as `menu` would."""
        await Call(None, self.game)

    def _after(self, seconds: float) -> int:
        return self.clock.ticks + max(1, clock.ticks(seconds))

    # Speech

    def narrate(self, *speech: Speech, expires: float | None = None) -> None:
        """Waits its turn, or is dropped after `expires` seconds. A tap skips one sentence."""
        self.narrator.add(speech, Skip.SENTENCE, expires)

    def say(self, *speech: Speech) -> None:
        """An answer to a press, such as a menu item. It cuts all speech, and a tap during it acts."""
        self.narrator.hush()
        self.narrator.add(speech, Skip.ACTS)

    def read_out(self, *speech: Speech, then: Speech | None = None) -> None:
        """As `say`, but a tap only stops it: for a result or a row's reading. During `then`, a tap acts."""
        self.narrator.hush()
        self.narrator.add(speech, Skip.WHOLE, then=then)

    def vary(self, stem: str) -> str:
        """One of the lines `<stem>1`, `<stem>2`…, and never the same twice running."""
        ids = [f"{stem}{n}" for n in range(1, 10) if self.session.book.find(f"{stem}{n}")]
        self._varied[stem] = self.cosmetic.choice([i for i in ids if i != self._varied.get(stem)] or ids)
        return self._varied[stem]

    def rumble(self, pattern: str) -> None:
        if self.settings["input.rumble"]:
            self._emit(Rumble(pattern))

    # What is handed in, and what is kept

    def tuning(self, kind: type[T]) -> T:
        return self.session.tuning(self.game, kind)

    def load(self, kind: type[S]) -> S:
        return self._saves.load(self.game, kind)

    def save(self, state: Saved) -> None:
        self._saves.save(self.game, state)

    def award(self, achievement: str) -> None:
        """`<group>.<name>`, with the line `<group>.achievement.<name>`. The next result announces it."""
        if not self.practice and self.profile.award(achievement):
            self.session.earned.append(achievement.replace(".", ".achievement."))
