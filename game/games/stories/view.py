"""A story for the eye. The camera stays behind the listener, so the picture's left is always theirs."""

import math
from collections.abc import Sequence

from panda3d.core import LPoint3f

from game.core.audio.cues import Say
from game.core.audio.rooms import rooms
from game.core.audio.routes import Place, heard_from
from game.core.script.scene import Offer
from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import blend, chase, faded, show
from game.drawing.widgets import BLACK, GOLD, MUTED, WHITE, Box, Colour, colour
from game.drawing.window import Window
from game.games.stories.figures import TALL, WIDE, Figure, build, shadow
from game.games.stories.glows import Glow, Point
from game.games.stories.labels import Labels, Named
from game.games.stories.pad import Pad
from game.games.stories.scene import Scene
from game.games.stories.scenery import Scenery
from game.games.stories.sources import Source, sources

EARS = 1.0  # above the set's floor
AT_THE_EAR = 0.3  # metres
MOST, MOST_FIGURES = 20, 12
WAVE = 1.5  # seconds from one echo to the next
PAUSE_BUTTON = 0.18  # the top right corner is left to it
CAPTION = 0.29  # of the flat layer, left to one of the usual size
TINTS = {
    **dict.fromkeys(("shouye.fire", "shouye.ignite"), colour("#ff8a3c")),
    **dict.fromkeys(("shouye.siren", "houzhen.siren"), colour("#7fa8ff")),
}


def staged(at: Place, least: float = 0) -> LPoint3f:
    """A sound's place on the set. Bearings are true; distances shrink, so that a street fits too."""
    far = math.hypot(at[0], at[1])
    scale = max(least, min(2.1 * math.log1p(1.4 * far), 5.2)) / far if far else 0
    return LPoint3f(at[0] * scale, at[1] * scale, EARS + math.copysign(math.log1p(abs(at[2])), at[2]) * 1.1)


def _elbow_room(at: Place) -> float:
    """How near a figure may come. In line with the camera, it and the listener would hide each other."""
    return 1.45 + 0.75 * math.cos(math.atan2(at[0], at[1])) ** 2


def _hides(one: LPoint3f, other: LPoint3f) -> bool:
    return abs(one.x - other.x) < WIDE and abs(one.y - other.y) < TALL


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        story, plain = self.scene.story, stage.settings["picture.contrast"]
        self.sky = BLACK if plain else colour(story.look.sky)
        self._glow = WHITE if plain else colour(story.look.glow)
        self._still, self._then, self.facing = stage.settings["picture.still"], -math.inf, stage.facing
        self.aim((0, -10.5, 8.4), (0, -0.2, 0.1), 38 if self.half_width > 1.2 else 50)
        self.scenery = None if plain else Scenery(self.world, story.look)
        cast = self.world.attach_new_node("cast")
        self.light((0.72, 0.7, 0.72, 1), (0.5, 0.48, 0.42, 1), (0.45, 0.6, -0.65))
        shadow(cast)
        build(cast, "listener", WHITE).set_h(180)
        self.figures = {
            who: Figure(cast, speaker, index)
            for index, (who, speaker) in enumerate(list(story.speakers.items())[:MOST_FIGURES])
        }
        self.glows = [Glow(self.hud, self.world) for _ in range(MOST)]
        # Names are the captions of sounds, so they grow with the captions, though less.
        self._caption_size = stage.settings["picture.caption_size"]
        self.labels = Labels(self.hud, 1 + max(0, self._caption_size - 1) / 3)
        self._options = self.hud.attach_new_node("options")
        self._pad: Pad | None = None
        self._pad_of: object = None

    @property
    def floor(self) -> float:  # type: ignore[override]
        self._lay_out_options()
        return self._pad.height if self._pad else 0

    def draws(self, offer: Offer) -> bool:
        return offer.hints is self.scene.choices

    def shade(self, shaded: bool) -> None:
        show(self._options, not shaded)  # a menu's hints go where they are

    def caption(self, said: Say | None) -> Say | None:
        """The line that is being answered stays, while the options light up as they are read."""
        answered = self.scene.staging.traces.line
        if self.scene.choices and answered and (not said or said.id.startswith("story.option.")):
            line = self.stage.session.book.utter(answered)
            return Say(line.id, line.text, line.speaker, line.name, 0, line.clips, 0)
        return said

    def draw(self, now: float) -> None:
        elapsed, self._then = math.inf if self._still else max(0, now - self._then), now
        turn = (self.stage.facing - self.facing + 180) % 360 - 180
        self.facing = self.stage.facing - chase(turn, 0, elapsed, 0.3)
        self._lowest = min(0, self.floor + CAPTION * self._caption_size + 0.04 - self.half_height)
        if self._pad:
            saying = self.stage.narrator.saying
            self._pad.light(saying[0].id if saying else "")
        found = sources(self.scene)
        placed = [source for source in found if source.at][:MOST]
        owners = self._place(placed, elapsed)
        if self.scenery:
            drift = 0 if self._still else now
            self.scenery.follow(self.stage, self.scene.staging.light, self.facing, elapsed, drift)
            self._light_the_latest(self.scenery, placed, elapsed)
        self._name(found, owners)

    def _lay_out_options(self) -> None:
        """In a lesson they are shown, though not yet on offer."""
        choices = self.scene.choices
        if self._pad_of != (choices, self.stage.session.input.device):
            self._pad_of = (choices, self.stage.session.input.device)
            if self._pad:
                self._pad.node.remove_node()
            self._pad = Pad(self._options, self.stage, choices, self.window.half) if choices else None
        self.buttons = [*self._pad.keys.values()] if self._pad and self.draws(self.stage.offer) else []

    def _place(self, placed: Sequence[Source], elapsed: float) -> dict[object, Box]:
        """Returns what each source covers of the flat layer."""
        owners: dict[object, Box] = {}
        standing: dict[str, LPoint3f] = {}
        room = rooms().get(self.stage.room or "")
        reach = 1.3 + 0.6 * min(room.decay, 3) if room else 1.3
        for glow, source in zip(self.glows, placed, strict=False):
            assert source.at
            at, tint = heard_from(source.at, self.facing), self._tint(source)
            figure = self.figures.get(source.who) if any(at[:2]) else None
            point = staged(at, _elbow_room(at) if figure else 0)
            glow.hide()
            if figure:
                foot = LPoint3f(point.x, point.y, 0)
                seated = self.scene.story.speakers[source.who].drawn_by
                if not seated and any(_hides(other, foot) for other in standing.values()):
                    continue  # whoever spoke since has taken the place, as callers do on one telephone
                standing[source.who] = foot
                talking = None if self._still else source.heard
                figure.stand(foot, elapsed, math.hypot(*at) <= AT_THE_EAR, talking)
                point = figure.node.get_pos()
                owners[source.key] = self._covered(point, figure.low, figure.height, figure.width)
            elif source.name or not source.who:
                lively = source.evidence or source.heard is not None
                if not lively:  # what is only remembered lies on the floor
                    point.z = 0
                flat, size = self._flat(point), 0.13 if lively else 0.07
                glow.shine(flat, self._flat(LPoint3f(point.x, point.y, 0)), size, tint)
                owners[source.key] = Box(*flat, 0.7 * size, 0.7 * size)
            if source.heard is not None and not source.listed:
                inner = 0.5 if source.who and not source.name else 1
                glow.echo(point, tint, reach * inner, None if self._still else source.heard / WAVE)
            elif source.evidence:
                glow.echo(point, tint, reach, None)
        for glow in self.glows[len(placed) :]:
            glow.hide()
        for who in self.figures.keys() - standing.keys():
            self.figures[who].leave(elapsed)
        return owners

    def _tint(self, source: Source) -> Colour:
        if source.who in self.figures and source.name:
            return blend(self.figures[source.who].tint, WHITE, 0.35)
        tint = GOLD if source.evidence else TINTS.get(source.sound) or blend(self._glow, WHITE, 0.4)
        return tint if source.evidence or source.heard is not None else faded(tint, 0.6)

    def _light_the_latest(self, scenery: Scenery, placed: Sequence[Source], elapsed: float) -> None:
        """In a silence, the light goes back to the listener."""
        sounding = [each for each in placed if each.heard is not None and not each.listed]
        latest = min(sounding, key=lambda each: (each.sound not in TINTS, each.heard), default=None)
        if latest and latest.at:
            scenery.spotlight(staged(heard_from(latest.at, self.facing)), self._tint(latest), elapsed)
        else:
            scenery.spotlight(LPoint3f(), faded(self._glow, 0.45), elapsed)

    def _name(self, found: Sequence[Source], owners: dict[object, Box]) -> None:
        names, listed = [], {}
        for source in found:
            if source.listed and source.name:
                listed[source.name] = Named(source.name, source.name, MUTED, Box(0, 0, 0, 0))
            elif source.key in owners and source.name:
                live = source.evidence or source.heard is not None
                tint = blend(self._tint(source), WHITE, 0.2) if live else MUTED
                names.append(Named(source.key, source.name, tint, owners[source.key]))
        side, top = self.half_width, self.half_height
        pause = Box(side - PAUSE_BUTTON / 2, top - PAUSE_BUTTON / 2, PAUSE_BUTTON, PAUSE_BUTTON)
        within = Box(0, (top - 0.03 + self._lowest) / 2, 2 * side - 0.06, top - 0.03 - self._lowest)
        # What goes round is not stepped aside for, or the other names would never be still.
        still = [owners[source.key] for source in found if source.key in owners and not source.listed]
        taken = [pause, self._covered(LPoint3f(), 0, TALL, WIDE), *still]
        self.labels.lay_out(names, [*listed.values()][::-1], taken, within)

    def _covered(self, foot: LPoint3f, low: float, height: float, width: float) -> Box:
        x, bottom = self.project((foot.x, foot.y - 0.15, low))
        (head, top), (right, _) = (self.project((foot.x + dx, foot.y, low + height)) for dx in (0, width))
        return Box((x + head) / 2, (top + bottom) / 2, right - head, top - bottom)

    def _flat(self, point: LPoint3f) -> Point:
        """Kept in the window, and clear of the captions, however far away it is."""
        x, y = self.project((point.x, point.y, point.z))
        side, top = self.half_width - 0.08, self.half_height - 0.08
        return max(-side, min(x, side)), max(self._lowest + 0.05, min(y, top))
