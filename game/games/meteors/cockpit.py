"""How a flight sounds: each event of the rules as cues. The view draws this same scene."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.actions import Action
from game.core.phrases import Phrase, Speech, duration, line
from game.core.routes import Place, Route, Waypoint, scaled
from game.core.scene import Scene
from game.core.stage import Stage
from game.games.meteors.records import Save
from game.games.meteors.rules import Charge, Event, Flight, Kind, Meteor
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
END_SOUNDS = {
    Kind.DEFLECTED: "deflect",
    Kind.PASSED: "pass",
    Kind.SHIELDED: "absorb",
    Kind.ABSORBED: "absorb",
    Kind.HIT: "hit",
    Kind.CRASHED: "crash",
}
LAST_LIFE = "meteors.hit.last_life"


class Contact(NamedTuple):
    """How a meteor ended, for the view."""

    kind: Kind
    when: float
    at: Place


class Cockpit(Scene):
    pause_music = "meteors.pad"
    farewell = "meteors.flight.leaving"

    def __init__(self, stage: Stage, tuning: Tuning, save: Save, flight: Flight) -> None:
        self.stage, self.tuning, self.save, self.flight = stage, tuning, save, flight
        self.mode = "classic"
        self.contacts: deque[Contact] = deque(maxlen=8)
        self._handles: dict[Meteor, int] = {}
        self._hum = 0

    def help(self) -> Sequence[Speech]:
        pausing = [] if self.flight.mode.ace else ["meteors.help.pause"]
        return ["meteors.help.swipe", "meteors.help.sounds", "meteors.help.abilities", *pausing]

    def status(self) -> Sequence[Speech]:
        flight = self.flight
        tally = line("meteors.status.tally", time=self.time_flown(), count=meteors(flight.dodged))
        return [
            tally,
            "meteors.status.training" if flight.training else line("meteors.status.lives", n=flight.lives),
            *(self._readiness(name, charge) for name, charge in self.charges.items()),
        ]

    def fields(self) -> Mapping[str, object]:
        seconds = round(self.flight.seconds(self.stage.now), 3)
        return {
            "lives": self.flight.lives,
            "dodged": self.flight.dodged,
            "seconds": seconds,
            "mode": self.mode,
        }

    @property
    def charges(self) -> dict[str, Charge]:
        return {"boost": self.flight.boost, "shield": self.flight.shield}

    def time_flown(self) -> Phrase:
        return duration(self.flight.seconds(self.stage.now) + 1e-6)

    def route(self, meteor: Meteor) -> Route:
        bearing = BEARINGS[meteor.direction]
        start = Waypoint(0, scaled(bearing, self.tuning.distance), FAR_GAIN)
        return Route((start, Waypoint(meteor.arrives - meteor.launched, scaled(bearing, HULL), pitch=1.1)))

    def advance(self) -> list[Event]:
        return self.sound(self.flight.advance(self.stage.now))

    def use(self, gesture: Action) -> None:
        """Boost or raise the shield, or say at once why not."""
        name = "boost" if gesture is Action.TAP else "shield"
        if not (charge := self.charges[name]).ready:
            self.stage.sound("meteors.heartbeat")
            self.stage.rumble("heartbeat")
            self.stage.say(self._readiness(name, charge))
            return
        charge.use(self.stage.now)
        self.stage.sound("meteors.boost" if name == "boost" else "meteors.shield_up")
        if name == "shield":
            self._hum = self.stage.sound("meteors.shield_hum")

    def clear_sky(self) -> None:
        self.flight.meteors.clear()
        while self._handles:
            self.stage.stop(self._handles.popitem()[1])

    def sound(self, events: list[Event]) -> list[Event]:
        stage = self.stage
        for kind, meteor in events:
            if meteor and kind is Kind.INCOMING:
                self._incoming(meteor)
            elif meteor and kind is Kind.ALARM:
                nearness = meteor.nearness(stage.now)
                stage.sound("meteors.alarm", BEARINGS[meteor.direction], 0.25 + 0.75 * nearness)
            elif meteor:
                self._contact(kind, meteor)
            elif kind is Kind.JAMMED:
                stage.sound("meteors.lockout")
            elif kind is Kind.STILL_JAMMED:
                stage.sound("ui.invalid")
            elif kind is Kind.TRAINING_OVER:
                stage.sound("meteors.shield_down")
                stage.narrate(line("meteors.flight.training_over", n=self.flight.lives))
            elif kind is Kind.SHIELD_DOWN:
                stage.stop(self._hum)
                stage.sound("meteors.shield_down")
            elif kind is Kind.SHIELD_READY:
                stage.sound("meteors.shield_ready")
                stage.narrate("meteors.shield.ready", expires=4)
            elif kind is Kind.BOOST_READY:
                stage.sound("meteors.boost_ready")
        return events

    def _readiness(self, name: str, charge: Charge) -> Speech:
        if charge.locked or charge.active or charge.ready:
            return f"meteors.{name}.{'locked' if charge.locked else 'active' if charge.active else 'ready'}"
        return line(f"meteors.{name}.charging", time=duration(math.ceil(charge.recharged - self.stage.now)))

    def _incoming(self, meteor: Meteor) -> None:
        stage, direction = self.stage, meteor.direction
        self._handles[meteor] = stage.sound(f"meteors.incoming.{direction}", self.route(meteor))
        wanted = stage.settings["meteors.callouts"] and not self.flight.mode.ace
        if wanted and not stage.narrator.pending(LAST_LIFE):
            stage.narrator.shout(Phrase(f"meteors.shout.{direction}", at=BEARINGS[direction]))

    def _contact(self, kind: Kind, meteor: Meteor) -> None:
        stage = self.stage
        at = self.route(meteor).where(stage.now - meteor.launched).at
        assert at
        self.contacts.append(Contact(kind, stage.now, at))
        stage.stop(self._handles.pop(meteor))
        stage.sound(f"meteors.{END_SOUNDS[kind]}", BEARINGS[meteor.direction])
        if kind in (Kind.HIT, Kind.CRASHED, Kind.ABSORBED, Kind.SHIELDED):
            stage.rumble("impact")
        if kind is Kind.SHIELDED:
            stage.stop(self._hum)
        if self.phase == "play":
            self._comment(kind, meteor)

    def _comment(self, kind: Kind, meteor: Meteor) -> None:
        stage, flight, direction = self.stage, self.flight, meteor.direction
        if kind is Kind.ABSORBED:
            self.save.explained += 1
            brief = self.save.explained > self.tuning.lesson.explanations
            stage.narrate(f"meteors.{'absorbed' if brief else 'explain'}.{direction}", expires=2)
        elif kind is Kind.SHIELDED:
            stage.narrate("meteors.shield.held", expires=1)
        elif kind is Kind.HIT:
            stage.narrator.hush()
            stage.narrate(f"meteors.hit.{direction}", *([LAST_LIFE] if flight.lives == 1 else []))
        elif kind is Kind.DEFLECTED and meteor.counts:
            best = self.save.best(self.mode, stage.session.today())
            if flight.dodged in self.tuning.milestones:
                stage.sound("meteors.milestone")
                stage.narrate(line(stage.vary("meteors.flight.milestone"), n=flight.dodged), expires=5)
            if best and flight.dodged == best.dodged + 1 and stage.sets_records:
                stage.sound("ui.record")
                stage.narrate("meteors.flight.record", expires=5)


def meteors(count: int) -> Phrase:
    return line("meteors.count.meteors", n=count)
