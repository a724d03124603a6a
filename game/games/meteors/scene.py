"""How a flight sounds: each event of the rules as cues. The view draws this same scene."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.audio.routes import Place, Route, Waypoint, scaled
from game.core.base.actions import Action
from game.core.base.clock import SLACK
from game.core.content.phrases import Phrase, Speech, duration, line
from game.core.kit.attempt import Attempt
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.games.meteors import feats
from game.games.meteors.charge import Charge
from game.games.meteors.rules import RULESETS, Event, Flight, Happening, Meteor
from game.games.meteors.save import Record
from game.games.meteors.tuning import Tuning

# A little from the front, so that the picture has depth and the ears still get nearly all the difference.
BEARINGS: dict[str, Place] = {
    "left": (-0.96, 0.28, 0.0),
    "right": (0.96, 0.28, 0.0),
    "up": (0.0, 0.5, 0.87),
    "down": (0.0, 0.5, -0.87),
}
HULL = 1.2  # metres from the listener
FAR_GAIN = 2.2  # makes up for distance, so that a meteor is plain from its first instant
SAMPLE = 3.0  # seconds that a meteor takes in the glossary
END_SOUNDS = {
    Happening.DEFLECTED: "deflect",
    Happening.PASSED: "pass",
    Happening.SHIELDED: "absorb",
    Happening.ABSORBED: "absorb",
    Happening.HIT: "hit",
    Happening.CRASHED: "crash",
}
LAST_LIFE, TOO_MANY_PAUSES = "meteors.hit.last_life", "meteors.flight.paused"


class Contact(NamedTuple):
    """How a meteor ended, for the view."""

    kind: Happening
    when: float
    at: Place


class Scene(scene.Scene):
    pause_music = "meteors.pad"
    farewell = "meteors.flight.leaving"

    def __init__(self, stage: Stage, tuning: Tuning, attempt: Attempt[Record], flight: Flight) -> None:
        self.stage, self.tuning, self.attempt, self.flight = stage, tuning, attempt, flight
        self.launched = False  # not yet, at the opening prompt and in the drill
        self.contacts: deque[Contact] = deque(maxlen=4)
        self._handles: dict[Meteor, int] = {}
        self._hum = self._pauses = 0

    def help(self) -> Sequence[Speech]:
        points = ["meteors.help.swipe", "meteors.help.sounds"]
        if self.phase == "tutorial" and not self.launched:
            return points
        return [*points, "meteors.help.abilities", *([] if self.flight.mode.ace else ["meteors.help.pause"])]

    def status(self) -> Sequence[Speech]:
        flight = self.flight
        if not self.launched:
            return [record(self.attempt.best)]
        kind = ("tally" if flight.lives else "final") + ("" if flight.dodged else "_none")
        tally = line(f"meteors.status.{kind}", time=self.time_flown(), count=meteors(flight.dodged))
        if not flight.lives:
            return [tally, record(self.attempt.best)]
        return [
            tally,
            "meteors.status.training" if flight.training else line("meteors.status.lives", n=flight.lives),
            *(self._readiness(name, charge) for name, charge in self.charges.items()),
        ]

    def glossary(self) -> Sequence[Sample]:
        def named(*names: str, where: Place | None = None) -> list[Sample]:
            return [Sample(f"meteors.glossary.{name}", f"meteors.{name}", where) for name in names]

        return [
            *(
                Sample(f"meteors.glossary.{side}", f"meteors.incoming.{side}", self._approach(side, SAMPLE))
                for side in BEARINGS
            ),
            *named("alarm", "deflect", "hit", where=BEARINGS["left"]),
            *named("lockout", "boost", "pass", "boost_ready"),
            *named("shield_up", "absorb", "shield_down", "shield_ready"),
            *named("heartbeat", "milestone", "crash"),
        ]

    def fields(self) -> Mapping[str, object]:
        seconds = round(self.flight.seconds(self.stage.now), 3)
        return {
            "lives": self.flight.lives,
            "dodged": self.flight.dodged,
            "seconds": seconds,
            "mode": self.attempt.mode,
        }

    @property
    def charges(self) -> dict[str, Charge]:
        return {"boost": self.flight.boost, "shield": self.flight.shield}

    def time_flown(self) -> Phrase:
        return duration(self.flight.seconds(self.stage.now) + SLACK)

    def route(self, meteor: Meteor) -> Route:
        return self._approach(meteor.direction, meteor.warning)

    def place(self, meteor: Meteor, now: float) -> Place:
        """Where the player is hearing it."""
        at = self.route(meteor).where(now - meteor.launched - meteor.lag).at
        assert at
        return at

    def take_off(self, flight: Flight, attempt: Attempt[Record]) -> None:
        self.flight, self.attempt, self.launched, self._pauses = flight, attempt, True, 0
        self.contacts.clear()
        self.follow_settings()
        self.stage.sound("meteors.launch")
        self.stage.say(
            *(attempt.caveat or ([] if self._terse else [self.stage.vary("meteors.flight.launch")]))
        )

    def follow_settings(self) -> None:
        settings = self.stage.settings
        self.flight.pacing.speed, self.flight.lag = settings["game.speed"], settings["audio.lag"]
        note_aids(self.attempt)

    def interrupted(self) -> None:
        """A pause clears the sky and an aside freezes it, so only a few may come while a meteor does."""
        self._pauses += bool(self.flight.meteors)
        if self._pauses > self.tuning.pauses and not self.attempt.void:
            self.attempt.void = TOO_MANY_PAUSES
            self.stage.narrate(TOO_MANY_PAUSES)

    def resume(self) -> None:
        self.follow_settings()
        self.flight.recover()
        self._silence_the_gone()
        self._answer("meteors.flight.resume")

    def advance(self) -> list[Event]:
        return self.sound(self.flight.advance(self.stage.now))

    def use(self, gesture: Action) -> None:
        """Boost or raise the shield, or say at once why not."""
        name = "boost" if gesture is Action.TAP else "shield"
        if not (charge := self.charges[name]).ready:
            self.stage.sound("meteors.heartbeat")
            self.stage.rumble("heartbeat")
            self._answer(self._readiness(name, charge))
            return
        charge.use(self.stage.now)
        self.stage.sound("meteors.boost" if name == "boost" else "meteors.shield_up")
        if name == "shield":
            self._hum = self.stage.sound("meteors.shield_hum")

    def clear_sky(self) -> None:
        self.flight.meteors.clear()
        self._silence_the_gone()

    def sound(self, events: list[Event]) -> list[Event]:
        stage = self.stage
        for kind, meteor in events:
            if meteor and kind is Happening.INCOMING:
                self._incoming(meteor)
            elif meteor and kind is Happening.ALARM:
                nearness = meteor.nearness(stage.now)
                stage.sound("meteors.alarm", BEARINGS[meteor.direction], 0.25 + 0.75 * nearness)
            elif meteor:
                self._contact(kind, meteor)
            elif kind is Happening.JAMMED:
                stage.sound("meteors.lockout")
            elif kind is Happening.STILL_JAMMED:
                stage.sound("ui.invalid")
            elif kind is Happening.TRAINING_OVER:
                stage.sound("meteors.shield_down")
                stage.narrate(line("meteors.flight.training_over", n=self.flight.lives))
            elif kind is Happening.SHIELD_DOWN:
                stage.stop(self._hum)
                stage.sound("meteors.shield_down")
            elif kind is Happening.SHIELD_READY:
                stage.sound("meteors.shield_ready")
                stage.narrate("meteors.shield.ready", expires=4)
            elif kind is Happening.BOOST_READY:
                stage.sound("meteors.boost_ready")
        return events

    @property
    def _terse(self) -> bool:
        return bool(self.stage.settings["speech.terse"])

    def _approach(self, direction: str, seconds: float) -> Route:
        start = Waypoint(0, scaled(BEARINGS[direction], self.tuning.distance), FAR_GAIN)
        return Route((start, Waypoint(seconds, scaled(BEARINGS[direction], HULL), pitch=1.1)))

    def _silence_the_gone(self) -> None:
        for meteor in [meteor for meteor in self._handles if meteor not in self.flight.meteors]:
            self.stage.stop(self._handles.pop(meteor))

    def _answer(self, speech: Speech) -> None:
        """At once, cutting other speech. Only these warnings are too important to lose."""
        warning = [each for each in (LAST_LIFE, TOO_MANY_PAUSES) if self.stage.narrator.pending(each)]
        self.stage.say(speech)
        self.stage.narrate(*warning)

    def _readiness(self, name: str, charge: Charge) -> Speech:
        if charge.locked or charge.active or charge.ready:
            return f"meteors.{name}.{'locked' if charge.locked else 'active' if charge.active else 'ready'}"
        left = math.ceil(self.flight.recharge_left(charge, self.stage.now) - SLACK)
        return line(f"meteors.{name}.charging", time=duration(max(1, left)))

    def _incoming(self, meteor: Meteor) -> None:
        stage, direction = self.stage, meteor.direction
        self._handles[meteor] = stage.sound(f"meteors.incoming.{direction}", self.route(meteor))
        wanted = stage.settings["meteors.callouts"] and not self.flight.mode.ace
        if wanted and not stage.narrator.pending(LAST_LIFE):
            stage.narrator.shout(Phrase(f"meteors.shout.{direction}", at=BEARINGS[direction]))

    def _contact(self, kind: Happening, meteor: Meteor) -> None:
        stage = self.stage
        self.contacts.append(Contact(kind, stage.now, self.place(meteor, stage.now)))
        stage.stop(self._handles.pop(meteor))
        stage.sound(f"meteors.{END_SOUNDS[kind]}", BEARINGS[meteor.direction])
        if kind in (Happening.HIT, Happening.CRASHED, Happening.ABSORBED, Happening.SHIELDED):
            stage.rumble("impact")
        if kind is Happening.SHIELDED:
            stage.stop(self._hum)
        if self.phase == "play":
            self._comment(kind, meteor)
            feats.award(self.attempt, self.flight, Event(kind, meteor))

    def _comment(self, kind: Happening, meteor: Meteor) -> None:
        stage, flight, direction = self.stage, self.flight, meteor.direction
        if kind is Happening.ABSORBED:
            stage.profile.count("meteors.explained")
            brief = self._terse or stage.profile.total("meteors.explained") > self.tuning.lesson.explanations
            stage.narrate(f"meteors.{'absorbed' if brief else 'explain'}.{direction}", expires=2)
        elif kind is Happening.SHIELDED:
            stage.narrate("meteors.shield.held", expires=1)
        elif kind is Happening.HIT:
            stage.narrator.hush()
            stage.narrate(f"meteors.hit.{direction}", *([LAST_LIFE] if flight.lives == 1 else []))
        elif kind is Happening.DEFLECTED and meteor.counts:
            best = self.attempt.best
            if flight.dodged in self.tuning.milestones:
                stage.sound("meteors.milestone")
                flight.breathe()
                stage.narrate(line(stage.vary("meteors.flight.milestone"), n=flight.dodged), expires=5)
            if best and flight.dodged == best.dodged + 1 and not self.attempt.void:
                stage.sound("ui.record")
                flight.breathe()
                stage.narrate("meteors.flight.record", expires=5)


def note_aids(attempt: Attempt[Record]) -> None:
    """A flight is filed under the easiest settings that it has used."""
    attempt.follow_speed()
    rules = RULESETS.get(attempt.mode)
    if rules and not rules.ace and attempt.stage.settings["meteors.callouts"]:
        attempt.use("callouts")


def record(best: Record | None) -> Speech:
    if best:
        return line("meteors.result.best", count=meteors(best.dodged), time=duration(best.seconds))
    return "common.result.no_record"


def meteors(count: int) -> Phrase:
    return line("meteors.count.meteors", n=count)
