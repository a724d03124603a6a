"""How a leg sounds: each event of the rules as cues."""

from collections import deque
from typing import NamedTuple

from game.core.audio.routes import Place, Route, heard_from, scaled
from game.core.base.clock import SLACK
from game.core.content.phrases import Phrase
from game.core.script.stage import Stage
from game.games.meteors.voyage import places
from game.games.meteors.voyage.hunt import Target
from game.games.meteors.voyage.level import SIDES
from game.games.meteors.voyage.rules import Flight
from game.games.meteors.voyage.ship import Event, Happening
from game.games.meteors.voyage.sky import AHEAD, Thing

RISES = (0, 2, 4, 7)  # semitones
SCALE = (0, 2, 4, 5, 7, 9, 11, 12)  # semitones, that a streak climbs
VEIL = 0.8  # the hull, as a wall
TURNING = 0.08  # seconds
# Sounds that need nothing but their place.
PLAIN = {
    Happening.CLANG: "voyage.clang",
    Happening.SPLIT: "voyage.split",
    Happening.SHOCKED: "voyage.shock",
    Happening.PASSED: "pass",
    Happening.DOCKED: "voyage.dock",
    Happening.SHIELDED: "absorb",
    Happening.MENDED: "voyage.mend",
    Happening.JAMMED: "lockout",
    Happening.REFUSED: "heartbeat",
    Happening.FIRED: "voyage.fire",
    Happening.MISSED: "voyage.miss",
    Happening.GLANCED: "voyage.glance",
    Happening.RELOADED: "voyage.reloaded",
    Happening.BOOSTED: "boost",
    Happening.BOOST_READY: "boost_ready",
    Happening.SHIELD_UP: "shield_up",
    Happening.SHIELD_DOWN: "shield_down",
    Happening.SHIELD_READY: "shield_ready",
}
OUTCOMES = (Happening.STRUCK, Happening.PERFECT, Happening.HIT, Happening.SHIELDED, Happening.SHOCKED)
PASSES = (Happening.PASSED, Happening.DOCKED)
ENDS = (*OUTCOMES, *PASSES, Happening.GONE, Happening.HUSHED)
SEEN = (*OUTCOMES, *PASSES, Happening.CLANG, Happening.GLANCED)


class Track(NamedTuple):
    """A thing or target that is sounding."""

    route: Route  # in the room
    since: float
    handles: list[int]

    def place(self, now: float) -> Place:
        at = self.route.where(now - self.since).at
        assert at
        return at


class Contact(NamedTuple):
    """What became of one, or of a shot, for the view."""

    kind: Happening
    when: float
    at: Place  # from the ship
    target: bool


class Cues:
    def __init__(self, stage: Stage, guided: bool) -> None:
        self.tracks: dict[Thing | Target, Track] = {}
        self.contacts: deque[Contact] = deque(maxlen=4)
        self.callouts = False  # for every thing, however well its kind is known
        self.guided = guided  # a tone tells when a target is dead ahead
        self._stage = stage
        self._last: Place | None = None  # of whatever ended last

    def play(self, flight: Flight, events: list[Event]) -> None:
        for event in events:
            kind, subject = event.kind, event.subject
            track = self.tracks.get(subject)
            self._last = track.place(self._stage.now) if track else self._last
            if kind is Happening.COMING:
                self._begin(flight, subject)
            elif kind is Happening.REVEALED:
                self._reveal(flight, subject)
            elif kind is Happening.TICK:
                self._tick(flight, subject, event.rise)
            elif kind is Happening.TURNED:
                self._turn(flight, event.rise)
            else:
                self._outcome(flight, event)
            if kind in ENDS:
                self._silence(subject)

    def clear(self) -> None:
        for subject in list(self.tracks):
            self._silence(subject)

    def _silence(self, subject: Thing | Target) -> None:
        for handle in self.tracks.pop(subject).handles if subject in self.tracks else ():
            self._stage.stop(handle)

    def _begin(self, flight: Flight, subject: Thing | Target) -> None:
        stage, name = self._stage, f"meteors.incoming.{subject.kind.name}"
        if isinstance(subject, Target):
            route = places.standing(subject, stage.now)
            handles = [stage.sound(f"{name}_echo" if subject.echo else name, route)]
        else:
            arrives = subject.mark + flight.ship.moment
            route = places.approach(subject, flight.ship.tuning.distance, arrives, stage.cosmetic)
            wall = VEIL * subject.kind.veiled
            handles = [
                stage.sound("meteors.incoming.rock" if subject.kind.echoed else name, route, wall=wall)
            ]
            handles += [stage.sound(name, places.mirrored(route))] if subject.kind.echoed else []
        self.tracks[subject] = Track(route, stage.now, handles)
        if isinstance(subject, Target) and subject.kind.lies:
            self._call("left" if flight.hunt.offset(subject) > 0 else "right")

    def _reveal(self, flight: Flight, thing: Thing) -> None:
        stage, kind, track = self._stage, thing.kind, self.tracks[thing]
        if kind.veiled:
            stage.stop(track.handles.pop())
            track.handles.append(
                stage.sound(f"meteors.incoming.{kind.name}", track.route.after(stage.now - track.since))
            )
        wanted = stage.settings["meteors.callouts"] and not self._learnt(flight, thing)
        if kind.lies:
            self._call(stage.cosmetic.choice([side for side in SIDES if side != thing.side]))
        elif (wanted or self.callouts) and kind.strikes and not kind.friend and kind.group == 1:
            self._call(thing.side)

    def _learnt(self, flight: Flight, thing: Thing) -> bool:
        enough = flight.ship.numbers.callouts * (3 if thing.kind.name == "rock" else 1)
        return self._stage.profile.total(_counter(thing)) >= enough

    def _call(self, side: str) -> None:
        """The spotter is at the pilot's ear, so its word gives no direction of its own."""
        self._stage.narrator.shout(Phrase(f"meteors.shout.{side}"))

    def _tick(self, flight: Flight, subject: Thing | Target, rise: int) -> None:
        stage, mono = self._stage, self._stage.settings["audio.mono"]
        if isinstance(subject, Target):  # with no place, as only its own sound may tell where a target is
            name, where = self._guide(flight, subject) or ("level" if rise else ""), None
        else:
            where = _near(self.tracks[subject].place(stage.now))
            side = subject.start if stage.now < subject.revealed - SLACK else subject.side
            name = side if side in ("up", "down") or (mono and side != AHEAD) else "level"
        if name:
            stage.sound(f"meteors.tick.{name}", where, pitch=2 ** (RISES[rise] / 12))

    def _guide(self, flight: Flight, quarry: Target) -> str:
        """The tick that steers a pilot who has one ear, or the tracker. One that is silent gives none."""
        hunt, mono = flight.hunt, self._stage.settings["audio.mono"]
        silent = not quarry.sounding or (quarry.kind.pings and self._stage.now > self.tracks[quarry].since)
        if silent or not (mono or self.guided):
            return ""
        if (met := hunt.in_sights()) is quarry:
            return "ahead"
        if not mono or (met and abs(hunt.offset(quarry)) <= flight.ship.numbers.cone):
            return ""
        return "right" if hunt.offset(quarry) > 0 else "left"

    def _turn(self, flight: Flight, way: int) -> None:
        stage, quarry = self._stage, flight.hunt.quarry
        stage.face(flight.hunt.heading, TURNING)
        stage.sound("meteors.voyage.turn", gain=0.7)
        stage.rumble("right" if way > 0 else "left")
        if quarry and (name := self._guide(flight, quarry)):
            stage.sound(f"meteors.tick.{name}")

    def _outcome(self, flight: Flight, event: Event) -> None:
        stage, kind, subject, ship = self._stage, event.kind, event.subject, flight.ship
        target, at = isinstance(subject, Target), _near(self._last) if subject and self._last else None
        if kind in PLAIN:
            stage.sound(f"meteors.{PLAIN[kind]}", at)
        elif kind is Happening.HIT:
            name = "crash" if not ship.hull else "voyage.friend_hit" if subject.kind.friend else "hit"
            stage.sound(f"meteors.{name}", at)
        elif kind in (Happening.STRUCK, Happening.PERFECT):
            name = ("voyage.wound" if subject.kind.boss else "voyage.kill") if target else "deflect"
            stage.sound(f"meteors.{name}", at)
            if not (target or self._learnt(flight, subject)):
                stage.profile.count(_counter(subject))
        if kind is Happening.PERFECT:
            stage.sound("meteors.voyage.perfect", pitch=2 ** (SCALE[min(ship.streak, len(SCALE)) - 1] / 12))
        if kind in (Happening.HIT, Happening.SHIELDED):
            stage.rumble("impact")
        if kind is Happening.MISSED:
            self.contacts.append(Contact(kind, stage.now, scaled(places.FORWARD, 1.3 * places.RANGE), True))
        elif kind in SEEN and self._last:
            self.contacts.append(
                Contact(kind, stage.now, heard_from(self._last, flight.hunt.heading), target)
            )


def _near(place: Place) -> Place:
    """The same way, at arm's length."""
    return scaled(place, 1 / max(1e-6, sum(part**2 for part in place) ** 0.5))


def _counter(thing: Thing) -> str:
    return f"meteors.struck.{thing.kind.name}"
