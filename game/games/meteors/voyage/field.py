"""Where all that is heard round the ship is seen: things from its four sides, and targets on a radar."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.audio.routes import Place, heard_from
from game.core.base.actions import Action
from game.drawing.effects import blend, mix, overshoot, progress
from game.drawing.widgets import GOLD, RED, WHITE
from game.games.meteors import props
from game.games.meteors.props import GREEN, Blow, Impact
from game.games.meteors.voyage import places
from game.games.meteors.voyage.bodies import UNIT, Point, Sight
from game.games.meteors.voyage.cues import Contact, Track
from game.games.meteors.voyage.hunt import Hunt, Target
from game.games.meteors.voyage.rules import Flight
from game.games.meteors.voyage.scene import Scene
from game.games.meteors.voyage.ship import RISE, Happening
from game.games.meteors.voyage.sky import AHEAD, Thing

CENTRE = 0.1  # the ship's height, clear of the captions
HULL, RADAR, TALL = 0.2, 0.56, 0.7  # radii
GLIMPSE, APPEARING, TAIL = (
    1.0,
    0.25,
    0.4,
)  # seconds: for which a ping is seen; to full size; that a tail shows
FAINT = 0.5  # the light of what is muffled
COACHED = 0.35  # of a leg that brings something new
ARROWS = {"up": "↑ ", "down": "↓ "}  # or on the radar they would seem to be ahead or behind
STRIKE, PERFECT = props.STRIKE._replace(metres=2.4), props.STRIKE._replace(tint=GOLD, metres=3.2)
IMPACTS = {
    Happening.STRUCK: STRIKE,
    Happening.PERFECT: PERFECT,
    Happening.SHOCKED: props.SLIP,
    Happening.PASSED: props.SLIP,
    Happening.CLANG: STRIKE._replace(tint=WHITE, metres=1.2, seconds=0.3),
    Happening.GLANCED: STRIKE._replace(tint=WHITE, metres=1.2, seconds=0.3),
    Happening.MISSED: STRIKE._replace(metres=0.3, seconds=0.3),
    Happening.DOCKED: Impact(GREEN, 2.2, 0.6),
    Happening.SHIELDED: props.BLOCK,
    Happening.HIT: props.HIT,
}


class Advice(NamedTuple):
    action: Action
    at: Point  # of what calls for it
    due: bool = True


@dataclass
class Frame:
    """What there is to draw, in play or in a lesson."""

    heading: float
    sights: list[Sight] = field(default_factory=list)
    blows: list[Blow] = field(default_factory=list)
    wave: float = 0.0  # the radius of one that is closing in
    aimed: bool = False  # a shot would meet the quarry
    advice: Advice | None = None


class Field:
    def __init__(self, scene: Scene, half_width: float) -> None:
        self._scene, self.wide = scene, min(half_width - 0.16, 1.3)

    def frame(self, now: float, heading: float) -> Frame:
        scene, flight = self._scene, self._scene.flight
        frame = Frame(heading, blows=[self._blow(contact) for contact in scene.cues.contacts])
        if frame.blows and not scene.ship.hull:
            frame.blows[-1] = frame.blows[-1]._replace(impact=props.CRASH)
        if not flight:
            return frame
        quarry = flight.hunt.quarry
        frame.aimed = bool(quarry and quarry.sounding and flight.hunt.in_sights() is quarry)
        new = flight.leg.meet if flight.progress < COACHED and scene.stage.settings["tutorials"] else ()
        for subject, track in scene.cues.tracks.items():
            if isinstance(subject, Target):
                frame.sights.append(sight := _target(subject, track, flight.hunt, now, heading))
                if subject is quarry and "drone" in new:
                    turn = Action.RIGHT if flight.hunt.offset(subject) > 0 else Action.LEFT
                    frame.advice = Advice(Action.TAP if frame.aimed else turn, sight.at)
            else:
                frame.sights += (sights := [*self._thing(subject, track, flight, now, heading)])
                frame.wave = math.hypot(*sights[0].at) if subject.side == AHEAD else frame.wave
                frame.advice = frame.advice or _advice(subject, sights[0], new, now)
        return frame

    def _thing(
        self, thing: Thing, track: Track, flight: Flight, now: float, heading: float
    ) -> Iterator[Sight]:
        """Itself, and then its echo."""
        kind, ship = thing.kind, flight.ship
        at, was = (
            self._from_behind(heard_from(track.place(t), heading))
            for t in (now, max(track.since, now - TAIL))
        )
        if thing.side == AHEAD:  # it closes in from all round, so that no side seems to be its own
            at = was = on_the_wave(math.hypot(*track.place(now)) / ship.tuning.distance)
        faint = kind.veiled and now < thing.revealed
        yield (
            sight := Sight(
                "rock" if kind.echoed else kind.name,
                at,
                was,
                overshoot(progress(now, track.since, APPEARING)),
                FAINT if faint else 1,
                None
                if kind.friend or faint
                else 1 - progress(now, thing.mark - RISE * thing.beat, RISE * thing.beat),
                GOLD if abs(now - thing.mark) <= ship.moment else WHITE,
                arrow=ARROWS.get(thing.side, "") * flight.hunting,
            )
        )
        if kind.echoed:
            yield echo_of(sight)

    def _blow(self, contact: Contact) -> Blow:
        at = _from_above(contact.at) if contact.target else self._from_behind(contact.at)
        return blow(IMPACTS[contact.kind], contact.when, at)

    def _from_behind(self, place: Place) -> Point:
        """Its side and its distance, but not its depth, so that nothing hides behind the ship."""
        (x, _, z), metres = place, math.hypot(*place)
        across = max(math.hypot(x, z), metres / 2)
        return self.out(x / across, z / across, metres / self._scene.ship.tuning.distance)

    def out(self, x: float, y: float, far: float) -> Point:
        """In a direction, from 0 at the hull to 1 where things are first heard."""
        return x * mix(HULL, self.wide, far), y * mix(HULL, TALL, far)


def blow(impact: Impact, when: float, at: Point) -> Blow:
    return Blow(impact, when, (UNIT * at[0], 0, UNIT * at[1]))


def on_the_wave(far: float) -> Point:
    return (part := mix(HULL, TALL + 0.1, far) / math.sqrt(2)), part


def echo_of(sight: Sight) -> Sight:
    return Sight("echo", (-sight.at[0], sight.at[1]), size=sight.size)


def _target(target: Target, track: Track, hunt: Hunt, now: float, heading: float) -> Sight:
    """Its ring is its fuse, and is gold while a siren is open."""
    kind, fuse = target.kind, hunt.fuse_left(now) if target is hunt.quarry else None
    return Sight(
        kind.name,
        _from_above(heard_from(track.place(now), heading)),
        size=overshoot(progress(now, target.came, APPEARING)),
        strength=max(0.25, 1 - (now - track.since) / GLIMPSE) if kind.pings else FAINT if target.echo else 1,
        wait=fuse,
        tint=GOLD if kind.opens and hunt.open_at(now) else blend(RED, WHITE, min(1, 3 * (fuse or 0))),
        name="echo" * target.echo,
    )


def _advice(thing: Thing, sight: Sight, new: tuple[str, ...], now: float) -> Advice | None:
    """For the first few of a kind that has just been met."""
    if thing.kind.friend or now < thing.revealed or not {thing.kind.name, "moment", "height"} & {*new}:
        return None
    if thing.side == AHEAD:
        return Advice(Action.TAP, sight.at, now >= thing.mark - thing.beat)
    return Advice(Action(thing.side), sight.at, sight.tint == GOLD or "moment" not in new)


def _from_above(place: Place) -> Point:
    return place[0] * RADAR / places.RANGE, place[1] * RADAR / places.RANGE
