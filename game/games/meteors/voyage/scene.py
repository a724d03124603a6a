"""Flies legs: takes the pilot's presses, and says what went wrong. The view draws this scene."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from game.core.base.actions import GESTURES, Action, Click, Command, Input, Resumed
from game.core.content.phrases import Phrase, Speech, joined, line
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind
from game.games.meteors import feats
from game.games.meteors.charge import NEVER
from game.games.meteors.voyage import glossary, places
from game.games.meteors.voyage.cues import Cues
from game.games.meteors.voyage.kinds import TARGETS
from game.games.meteors.voyage.level import Leg
from game.games.meteors.voyage.rules import Flight, hit_in
from game.games.meteors.voyage.ship import Event, Ship
from game.games.meteors.voyage.sky import Thing

RESTART, RETELL = Click("restart"), Click("retell")
REGIONS = ("belt", "canyon", "fog", "wreck", "lighthouse")  # each is a room
BREATH = 0.8  # seconds between a remark and the next thing
STRAIGHTENING = 0.6  # seconds
LEG_END, BOSS_END = 1.0, 3.0  # seconds in which each is heard alone


class Restart(Exception):
    """Chosen in the pause menu."""

    def __init__(self, retold: bool) -> None:
        self.retold = retold


class Scene(scene.Scene):
    view = "voyage.view"
    pause_music = "meteors.pad"
    farewell = "meteors.flight.leaving"

    def __init__(
        self, stage: Stage, ship: Ship, title: Speech, about: Callable[[], Mapping[str, object]]
    ) -> None:
        self.stage, self.ship, self.title, self._about = stage, ship, title, about
        self.phase = "play"
        self.cues = Cues(stage, guided="tracker" in ship.fitted)
        self.flight: Flight | None = None  # between legs
        self.region, self.leg, self.legs = 0, 0, 0  # from 0; and how many, if there is an end
        self.goal = 0  # last-moment strikes, for the third star
        self.tempo, self.slowest = 1.0, 1.0  # with help; and the player's own setting, at its lowest
        self.pauses = 0  # while something was coming
        self.won = False
        self.showing, self.shown_since = "", 0.0  # the kind or idea that is being met
        self.leg_ended = -NEVER
        self.hunting = False  # as the player was last told
        self._cause: Speech = ""  # of the last hit

    def help(self) -> Sequence[Speech]:
        if self.hunting:
            return [f"meteors.voyage.{name}" for name in ("hunt", "quick", "hunt_more", "shield")]
        return ["meteors.voyage.strike", "meteors.voyage.ticks", "meteors.help.abilities"]

    def status(self) -> Sequence[Speech]:
        ship, leg = self.ship, line("meteors.voyage.leg", n=self.leg + 1)
        return [joined(self.title, leg), line("meteors.voyage.hull", n=ship.hull), self.tally()]

    def tally(self) -> Speech:
        known = self.ship.perfect and self.stage.profile.knows("meteors.met.moment")
        return line(
            f"meteors.voyage.{'tally' if known else 'points'}", score=self.ship.score, n=self.ship.perfect
        )

    def extras(self) -> Mapping[Command, Speech]:
        if self.phase != "play" or self.won:
            return super().extras()
        story: Mapping[Command, Speech] = {RETELL: "meteors.voyage.retell"} if self.legs else {}
        return {RESTART: "meteors.voyage.restart", **story}

    def glossary(self) -> Sequence[Sample]:
        return glossary.samples(self.stage)

    def fields(self) -> Mapping[str, object]:
        ship = self.ship
        figures = {"lives": ship.hull, "dodged": ship.struck, "score": ship.score, "perfect": ship.perfect}
        return {**figures, "leg": self.leg + 1, "hunting": self.hunting, **self._about()}

    @property
    def jammed_until(self) -> float:
        return self.flight.sky.jammed_until if self.flight else -NEVER

    def enter(self, region: int) -> None:
        self.region, self.stage.music = region, f"meteors.region{region + 1}"
        self.stage.enter(REGIONS[region])
        self.stage.surround(None)

    def crew(self, line_id: str) -> Speech:
        """From its speaker's seat."""
        spoken = self.stage.session.book.find(line_id)
        seat = places.SEATS.get(spoken.who.removeprefix("voyage.")) if spoken else None
        return Phrase(line_id, at=seat and places.aboard(seat, self.stage.facing))

    async def tell(self, *speech: Speech) -> None:
        if (given := await self.stage.tell(*speech, until={RESTART, RETELL})) in (RESTART, RETELL):
            raise Restart(given == RETELL)

    async def fly(self, leg: Leg, beat: float, random: Random, count_in: bool = True) -> None:
        stage, ship = self.stage, self.ship
        layers = stage.layers = 2 if leg.has_boss else stage.layers
        if bool(leg.targets) != self.hunting:  # the controls change
            self.hunting = not self.hunting
            stage.sound(f"meteors.voyage.{(name := 'hunt' if self.hunting else 'run')}")
            await self.tell(self.crew(stage.vary(f"voyage.crew.{name}")))
        ship.now = stage.now
        self._follow_settings(beat)
        self.flight = flight = Flight(ship, leg, random, count_in)
        while not flight.over:
            stage.layers = 2 if ship.hull == 1 < ship.whole else layers
            given = await stage.input(self._accepted(leg), flight.due - stage.now, WaitKind.TIMED, quiet=True)
            self._sound(flight, flight.advance(stage.now))
            if given in (RESTART, RETELL):
                raise Restart(given == RETELL)
            if isinstance(given, Resumed):
                self.pauses += flight.busy
                self._follow_settings(beat)
                stage.narrator.hush()
                self._sound(flight, flight.rewind(2 * BREATH))
            elif isinstance(given, Action) and not flight.over:
                if not (events := flight.act(given)):
                    stage.sound(f"ui.{given}")
                self._sound(flight, events)
        self.cues.clear()
        self.flight, stage.layers = None, 0
        stage.face(0, STRAIGHTENING)
        ship.rest()

    async def end_leg(self, fallen: bool = False) -> None:
        """`fallen`: it was the end of a boss."""
        self.leg_ended = self.stage.now
        self.stage.sound("meteors.voyage.boss_down" if fallen else "meteors.voyage.leg")
        await self.stage.wait(BOSS_END if fallen else LEG_END, WaitKind.DEAF)

    async def wreck(self) -> Speech:
        """The crash is heard alone. Returns its cause."""
        self.stage.narrator.hush()
        self.stage.music = None
        await self.stage.wait(self.ship.tuning.wreck, WaitKind.DEAF)
        self.stage.music = self.pause_music
        return self._cause

    def break_off(self) -> None:
        self.cues.clear()
        self.stage.stop_all()
        self.stage.face(0)

    def _accepted(self, leg: Leg) -> set[Input]:
        """A click that might become a double is held back, which would spoil a shot on a beat."""
        timed = any(TARGETS[name].opens for name in leg.targets)
        without = {Action.DOUBLE} if timed and self.stage.session.input.device == "pointer" else set()
        return {*GESTURES, *Resumed, RESTART, RETELL} - without

    def _follow_settings(self, beat: float) -> None:
        settings = self.stage.settings
        self.slowest = min(self.slowest, settings["game.speed"])
        self.ship.beat, self.ship.lag = beat / (settings["game.speed"] * self.tempo), settings["audio.lag"]

    def _sound(self, flight: Flight, events: list[Event]) -> None:
        """A hit empties the sky for as long as it takes to say why."""
        stage = self.stage
        self.cues.play(flight, events)
        if flight.ship.streak >= feats.STREAK:
            stage.award("meteors.streak")
        if not (hit := hit_in(events)):
            return
        self._cause = self._why(hit)
        if not flight.ship.hull:
            return
        speech = [
            self._cause,
            *([self.crew(stage.vary("voyage.crew.last"))] if flight.ship.hull == 1 else []),
        ]
        seconds = (
            sum(stage.session.book.utter(each).seconds for each in speech) / stage.settings["speech.rate"]
        )
        self.cues.play(flight, flight.hold(seconds + BREATH))
        stage.say(*speech)

    def _why(self, hit: Event) -> Speech:
        subject = hit.subject
        if isinstance(subject, Thing) and subject.kind.name == "rock":
            return f"meteors.hit.{subject.side}"
        return self.crew(f"voyage.why.{subject.kind.name}")
