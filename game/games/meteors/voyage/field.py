"""All that is heard round the ship, drawn flat: things from its four sides, and targets on a radar."""

import math

from game.core.audio.routes import Place, heard_from
from game.drawing.effects import blend, faded, show
from game.drawing.view import View
from game.drawing.widgets import GOLD, MUTED, RED, WHITE, colour, polygon
from game.games.meteors.pacing import between
from game.games.meteors.props import CYAN, FIRE, luminous, sprite
from game.games.meteors.voyage import places
from game.games.meteors.voyage.bodies import LOOKS, Body, ring
from game.games.meteors.voyage.cues import Track
from game.games.meteors.voyage.hunt import Hunt, Target
from game.games.meteors.voyage.scene import Scene
from game.games.meteors.voyage.ship import RISE, Happening
from game.games.meteors.voyage.sky import AHEAD, Thing

Point = tuple[float, float]

CENTRE = 0.1  # the ship's height, clear of the captions
HULL, RADAR, TALL = 0.2, 0.56, 0.7  # radii
GLIMPSE = 1.0  # seconds for which a ping is seen
BURST = 0.6  # seconds
ADVICE = {"pod": "spare", "beacon": "spare", "iron": "twice", "wave": "boost"}
ARROWS = {"up": "↑ ", "down": "↓ "}  # or on the radar they would seem to be ahead or behind


class Field:
    def __init__(self, view: View) -> None:
        self._view, self._wide = view, min(view.half_width - 0.16, 1.3)
        self._scene: Scene = view.scene
        self._root = view.hud.attach_new_node("field", -1)
        self._root.set_z(CENTRE)
        self._radar = self._root.attach_new_node("radar")
        ring(self._radar, RADAR, 0.005, faded(MUTED, 0.5))
        angles = [math.radians(self._scene.ship.numbers.cone) * n / 4 for n in range(-4, 5)]
        edge = [((RADAR + 0.12) * math.sin(angle), (RADAR + 0.12) * math.cos(angle)) for angle in angles]
        self._sights = luminous(polygon(self._radar, [(0, 0), *edge], WHITE))
        self._wave = ring(self._root, 1, 0.05, faded(colour(LOOKS["wave"][0]), 0.6))
        self._bursts = [sprite("glow", self._root, 6) for _ in range(self._scene.cues.contacts.maxlen or 0)]
        self._bodies: dict[tuple[object, str], Body] = {}
        self._unused: dict[tuple[object, str], Body] = {}  # while a frame is drawn
        self._now = self._spin = self._heading = 0.0

    def draw(self, now: float, spin: float, heading: float) -> None:
        scene, flight = self._scene, self._scene.flight
        self._now, self._spin, self._heading = now, spin, heading
        self._unused, self._bodies = self._bodies, {}
        show(self._radar, flight and flight.hunting)
        self._wave.hide()
        if scene.showing:
            self._body(None, scene.showing, radius=0.1).draw((-0.6, 0.1), spin)
        if flight:
            quarry = flight.hunt.quarry
            lit = quarry and quarry.sounding and flight.hunt.in_sights() is quarry
            self._sights.set_color_scale(faded(GOLD, 0.3) if lit else faded(CYAN, 0.14))
            for subject, track in scene.cues.tracks.items():
                if isinstance(subject, Target):
                    self._draw_target(subject, track, flight.hunt)
                else:
                    self._draw_thing(subject, track, ARROWS.get(subject.side, "") * flight.hunting)
        for gone in self._unused.values():
            gone.node.remove_node()
        self._draw_bursts()

    def _body(
        self, subject: object, look: str, kind: str = "", arrow: str = "", radius: float = 0.06
    ) -> Body:
        key, text = (subject, look), self._view.text
        if key not in self._unused:
            advice = f" · {text(f'meteors.hint.{ADVICE[look]}')}" if look in ADVICE else ""
            self._unused[key] = Body(
                self._root, look, arrow + text(f"voyage.name.{kind or look}") + advice, radius
            )
        self._bodies[key] = self._unused.pop(key)
        return self._bodies[key]

    def _draw_thing(self, thing: Thing, track: Track, arrow: str) -> None:
        kind, now, place = thing.kind, self._now, heard_from(track.place(self._now), self._heading)
        x, y = self._from_behind(place)
        if thing.side == AHEAD:  # it closes in from all round, so that no side seems to be its own
            radius = between(HULL, TALL + 0.1, math.hypot(*place) / self._scene.ship.tuning.distance)
            self._wave.show()
            self._wave.set_scale(radius)
            x = y = radius / math.sqrt(2)
        faint = kind.veiled and now < thing.revealed
        wait = None if kind.friend or faint else min(1, max(0, (thing.mark - now) / (RISE * thing.beat)))
        tint = GOLD if abs(now - thing.mark) <= self._scene.ship.moment else WHITE
        body = self._body(thing, "rock" if kind.echoed else kind.name, arrow=arrow)
        body.draw((x, y), self._spin, 0.35 if faint else 1, wait, tint)
        if kind.echoed:
            self._body(thing, "echo").draw((-x, y), self._spin, 0.6)

    def _draw_target(self, target: Target, track: Track, hunt: Hunt) -> None:
        """Its ring is its fuse, and is gold while a siren is open."""
        kind, now = target.kind, self._now
        strength = max(0.15, 1 - (now - track.since) / GLIMPSE) if kind.pings else 0.45 if target.echo else 1
        fuse = hunt.fuse_left(now) if target is hunt.quarry else None
        tint = GOLD if kind.opens and hunt.open_at(now) else blend(RED, WHITE, min(1, 3 * (fuse or 0)))
        body = self._body(target, kind.name, "echo" * target.echo, radius=0.1 if kind.boss else 0.06)
        body.draw(_from_above(heard_from(track.place(now), self._heading)), self._spin, strength, fuse, tint)

    def _draw_bursts(self) -> None:
        recent = [contact for contact in self._scene.cues.contacts if self._now - contact.when < BURST]
        for burst in self._bursts[len(recent) :]:
            burst.hide()
        for burst, contact in zip(self._bursts, recent, strict=False):
            age = (self._now - contact.when) / BURST
            x, y = _from_above(contact.at) if contact.target else self._from_behind(contact.at)
            tint = {Happening.HIT: FIRE, Happening.PERFECT: GOLD}.get(contact.kind, CYAN)
            burst.show()
            burst.set_pos(x, 0, y)
            burst.set_scale(0.12 + 0.25 * age)
            burst.set_color_scale(faded(tint, 1 - age))

    def _from_behind(self, place: Place) -> Point:
        """Its side and its distance, but not its depth, so that nothing hides behind the ship."""
        (x, _, z), metres = place, math.hypot(*place)
        across, far = max(math.hypot(x, z), metres / 2), metres / self._scene.ship.tuning.distance
        return x / across * between(HULL, self._wide, far), z / across * between(HULL, TALL, far)


def _from_above(place: Place) -> Point:
    return place[0] * RADAR / places.RANGE, place[1] * RADAR / places.RANGE
