"""A story as a spectator sees it: the listener on a small set, and each source glowing where it sounds."""

import math
from dataclasses import dataclass

from panda3d.core import LPoint3f, LVecBase3f, NodePath

from game.core.audio.routes import Place
from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import blend, faded
from game.drawing.widgets import BLACK, GOLD, MUTED, WHITE, Box, Colour, colour
from game.drawing.window import Window
from game.games.stories.glows import NAME_HEIGHT, Glow, Name, disc
from game.games.stories.scene import Scene
from game.games.stories.staging import place

EARS = 1.1  # above the set's floor
LINGERS, FADES = 1.6, 0.4  # seconds: the least that a sound is shown for, and how long it takes to go
MOST = 20  # sources shown at once
MOST_FIGURES = 12
ABOVE = 0.065  # from a source to the foot of its name
ROWS = (0, 1, -3, 2, -4, 3, -5, 4, -6)  # where a name may go, best first, in rows above what it names
LOWEST = 0.52  # of the flat layer, left to captions and options


@dataclass
class Source:
    name: str
    at: Place | None
    started: float
    until: float
    speaker: str | None = None


def staged(at: Place) -> LPoint3f:
    """A sound's place on the set. Bearings are true; distances shrink, so that a street fits too."""
    far = math.hypot(at[0], at[1])
    scale = min(1.75 * math.log1p(1.4 * far), 5.5) / far if far else 0
    return LPoint3f(at[0] * scale, at[1] * scale, EARS + math.copysign(math.log1p(abs(at[2])), at[2]) * 1.2)


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self.story, plain = self.scene.story, stage.settings["picture.contrast"]
        self.sky = BLACK if plain else colour(self.story.look.sky)
        self._glow = WHITE if plain else colour(self.story.look.glow)
        self._still, self._then = stage.settings["picture.still"], stage.now
        self.aim((0, -9.5, 8.2), (0, 0, 0.75), 42 if self.half_width > 1.2 else 50)
        ambient = WHITE if plain else (0.55, 0.55, 0.6, 1)
        self.light(ambient, blend(self._glow, (0.6, 0.6, 0.6, 1), 0.6), (0.45, 0.5, -0.75))
        if not plain:
            self._build_set()
        self.listener = view.model("stories/listener", self.world)
        drawn = [name for name, speaker in self.story.speakers.items() if speaker.drawn_by and speaker.at]
        self.figures = {name: view.model("stories/figure", self.world) for name in drawn[:MOST_FIGURES]}
        self._move_figures(1)
        self.glows = [Glow(self.hud) for _ in range(MOST)]
        # Names are the captions of sounds, so they grow with the captions, though less.
        large = max(0, stage.settings["picture.caption_size"] - 1)
        self._row, self._lowest = NAME_HEIGHT * (1 + large / 2) + 0.004, LOWEST * (1 + 0.6 * large)
        self._names = [Name(self.hud, 1 + large / 2) for _ in range(MOST + len(self.figures) + 1)]
        self._sources: dict[int, Source] = {}  # by handle
        self._tags: list[Box] = []

    def _build_set(self) -> None:
        look = self.story.look
        ground = colour(look.ground)
        if look.set != "sea":
            pool = [(0, blend(ground, self._glow, 0.25)), (2.2, blend(ground, self._glow, 0.07)), (5, ground)]
            floor = disc(self.world, [*pool, (9.5, self.sky)])
            floor.set_p(-90)
            floor.set_light_off()
            floor.set_two_sided(True)
        scenery = view.model(f"stories/{look.set}", self.world)
        # Lamps and solids are built in greys. The ground's colour is lifted, as lighting darkens it again.
        brightest = max(*ground[:3], 0.01)
        red, green, blue = (0.14 + 0.38 * part / brightest for part in ground[:3])
        scenery.find("**/solid").set_color_scale(red, green, blue, 1)
        lamps = scenery.find("**/lamps")
        lamps.set_color_scale(self._glow)
        lamps.set_light_off()

    def draw(self, now: float) -> None:
        self._listen(now)
        self.listener.set_h(-self.stage.facing)
        self._move_figures(1 if self._still else min(1, 2.5 * (now - self._then)))
        self._then, self._tags = now, []
        # Voices first, then the newest, so that those get the best places for their names.
        sources = sorted(self._sources.values(), key=lambda each: (each.speaker is None, -each.started))[
            :MOST
        ]
        speaking = {source.speaker for source in sources}
        placed = [source for source in sources if source.at]
        for glow, source in zip(self.glows, placed, strict=False):
            self._shine(glow, source, now)
        for name, figure in self.figures.items():
            figure.set_color_scale(self._glow if name in speaking else blend(self._glow, self.sky, 0.3))
            if name not in speaking:
                self._tag(self._speaker(name), MUTED, *self._flat(figure.get_pos() + LPoint3f(0, 0, EARS)))
        everywhere = [source.name for source in reversed(sources) if not source.at]
        music = [self.text("story.seen.music")] if self.stage.music else []
        for row, name in enumerate(dict.fromkeys((*music, *everywhere))):
            self._tag(name, MUTED, -self.half_width, self.half_height - ABOVE - (row + 1.5) * self._row)
        for glow in self.glows[len(placed) :]:
            glow.node.hide()
        for unused in self._names[len(self._tags) :]:
            unused.node.hide()

    def _listen(self, now: float) -> None:
        sources, book = self._sources, self.stage.session.book
        for each in self.stage.sounding():
            if each.cue.id.startswith("ui."):
                continue  # the overlay shows those
            if each.cue.handle not in sources:
                sources[each.cue.handle] = Source(book.sound_name(each.cue.id), None, each.started, 0)
            source = sources[each.cue.handle]
            source.at, source.until = each.place(now), max(now + FADES, each.started + LINGERS)
        if (saying := self.stage.narrator.saying) and saying[0].speaker.startswith(f"{self.story.id}."):
            cue, elapsed = saying
            who = cue.speaker.partition(".")[2]
            at = cue.route.where(elapsed).at if cue.route else cue.at
            asking = self.scene.asked_where is not None
            sources = {
                key: each
                for key, each in sources.items()
                if each.speaker is None or (asking and each.speaker != who)
            }
            # A voice with no place is inside the head. The caption names it.
            name = self._speaker(who) if at else ""
            sources[cue.handle] = Source(name, at or (0, 0, 0), now - elapsed, now + FADES, who)
        for source in sources.values():  # the evidence stays until the question is answered
            if self.scene.asked_where is not None and source.at and source.started >= self.scene.asked_where:
                source.until = now + FADES
        self._sources = {key: each for key, each in sources.items() if each.until > now}

    def _speaker(self, who: str) -> str:
        speaker = self.story.speakers.get(who)
        return speaker.text(self.stage.settings["lang"])[:30] if speaker else ""

    def _move_figures(self, part: float) -> None:
        for name, figure in self.figures.items():
            _glide(figure, staged(place(self.scene.telling, name) or (0, 0, 0)) - LPoint3f(0, 0, EARS), part)

    def _shine(self, glow: Glow, source: Source, now: float) -> None:
        assert source.at
        point, voice = staged(source.at), source.speaker is not None
        at, foot = self._flat(point), self._flat(LPoint3f(point.x, point.y, 0))
        size = (0.2 if voice else 0.15) / (1 + math.hypot(*source.at) / 12)
        tint = blend(self._glow, WHITE, 0.25 if voice else 0.6)
        alpha = min(1, (source.until - now) / FADES)
        glow.shine(
            at, foot, size, faded(tint, alpha), 0.5 if self._still else (now - source.started) / 1.3 % 1
        )
        name = source.name
        if abs(source.at[2]) >= 1 and name:  # height is hard to tell from distance in a picture
            name += " ↑" if source.at[2] > 0 else " ↓"
        self._tag(name, GOLD if voice else WHITE, *at)

    def _flat(self, point: LVecBase3f) -> tuple[float, float]:
        """Kept in the window, however far away it is."""
        x, y = self.project((point.x, point.y, point.z))
        side, top = self.half_width - 0.06, self.half_height - 0.06
        return max(-side, min(x, side)), max(self._lowest - top, min(y, top))

    def _tag(self, text: str, tint: Colour, x: float, y: float) -> None:
        """Name what is at this point, in the nearest row where it covers no other name, if there is one."""
        if not text:
            return
        name = self._names[len(self._tags)]
        width = name.write(text, tint)
        side = self.half_width - width / 2 - 0.03
        for step in ROWS:
            row = min(y + ABOVE + (step + 0.5) * self._row, self.half_height - self._row)
            box = Box(max(-side, min(x, side)), row, width, name.height)
            if row > self._lowest - self.half_height and not any(_overlap(box, each) for each in self._tags):
                name.node.set_pos(box.x, 0, box.y)
                name.node.show()
                self._tags.append(box)
                return


def _glide(node: NodePath, to: LVecBase3f, part: float) -> None:
    node.set_pos(node.get_pos() + (to - node.get_pos()) * part)


def _overlap(a: Box, b: Box) -> bool:
    return abs(a.x - b.x) < (a.width + b.width) / 2 and abs(a.y - b.y) < a.height
