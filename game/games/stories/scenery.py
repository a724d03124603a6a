"""The set and its light, which follow the room, the music, the weather and whatever is sounding."""

import math

from panda3d.core import AmbientLight, DirectionalLight, LPoint3f, NodePath, PointLight

from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import blend, chase, mix, show
from game.drawing.widgets import BLACK, Colour, colour
from game.storybook.story import Look

# The sets of a story that names none
ROOM_SETS = {
    **dict.fromkeys(("study", "flat"), "room"),
    **dict.fromkeys(("open", "valley"), "street"),
    **dict.fromkeys(("cave", "underwater", "lighthouse"), "sea"),
    **{name: name for name in ("kitchen", "bare", "office", "ward", "corridor", "stairwell", "basement")},
    **{"court": "court", "hall": "hall", "guardroom": "tower", "car": "carriage"},
}
RAINS = {"foley.rain", "shouye.sprinklers"}
RAIN = colour("#6b84a3")
RAIN_DROP = 6.0  # the height at which `weather.bam`'s rain repeats
CHANGE = 0.35  # seconds for the lights to go down on a set, and again to come up on the next
TENSE = (1.0, 0.72, 0.7, 1.0)  # the light at the music's second layer


def set_for(look: Look, room: str | None) -> str:
    usual = ROOM_SETS.get(room or "", look.set) if look.set == "void" else look.set
    return look.rooms.get(room or "", usual)


class Scenery:
    def __init__(self, world: NodePath, look: Look) -> None:
        self._look, self._glow = look, colour(look.glow)
        self.node = world.attach_new_node("scenery")
        self.sets: dict[str, NodePath] = {}
        self.name, self._risen, self._level, self._tension = "", 1.0, 1.0, 0.0
        weather = view.model("stories/weather", self.node)
        weather.set_light_off()
        self._rain, self._motes = weather.find("**/rain"), weather.find("**/motes")
        self._rain.set_color_scale(RAIN)
        self._motes.set_color_scale(blend(self._glow, colour(look.sky), 0.45))
        self._fill, self._key, self._spot = AmbientLight("fill"), DirectionalLight("key"), PointLight("spot")
        self._key.set_direction((0.35, 0.55, -0.75))
        self._spot.set_attenuation((1, 0, 0.2))
        self._spot_tint = BLACK
        # The key light stays with the spectator as the set turns.
        lights = [world.attach_new_node(light) for light in (self._fill, self._key, self._spot)]
        self.node.set_light_off()  # the figures have the view's steady light, so that they never go dark
        for light in lights:
            self.node.set_light(light)
        self._spot_at = lights[-1]

    def follow(self, stage: Stage, light: float, facing: float, elapsed: float, drift: float) -> None:
        """`drift` is the time for what moves of itself."""
        wanted = set_for(self._look, stage.room)
        self._risen = max(0, min(1, self._risen + elapsed / CHANGE * (1 if wanted == self.name else -1)))
        if not self._risen or not self.name:
            self._change(wanted)
            self._risen = min(1, elapsed / CHANGE)
        self._level = chase(self._level, light, elapsed, 0.5)
        self._tension = chase(self._tension, min(stage.layers, 2) / 2 if stage.music else 0, elapsed, 2)
        level = mix(0.3, 1, self._level) * mix(0.15, 1, self._risen) * mix(1, 0.85, self._tension)
        mood = blend((1, 1, 1, 1), TENSE, self._tension)
        self._fill.set_color(blend(BLACK, mood, 0.36 * level))
        self._key.set_color(blend(BLACK, blend(mood, self._glow, 0.3), 0.42 * level))
        self._lamps.set_color_scale(blend(BLACK, self._glow, self._risen * mix(0.1, 1, self._level**2)))
        self.node.set_h(facing)
        self.sets[self.name].set_z(0.05 * math.sin(drift) - 0.05 if self.name == "sea" else 0)
        self._motes.set_h(1.5 * drift)
        self._rain.set_z(-(7 * drift % RAIN_DROP))
        show(self._rain, any(each.cue.id in RAINS for each in stage.sounding()))

    def spotlight(self, at: LPoint3f, tint: Colour, elapsed: float) -> None:
        """A sound lights what is round it."""
        part = chase(0, 1, elapsed, 0.3)
        self._spot_tint = blend(self._spot_tint, blend(BLACK, tint, 2.4 * tint[3]), part)
        self._spot.set_color(self._spot_tint)
        now = self._spot_at.get_pos()
        self._spot_at.set_pos(now + (LPoint3f(at.x, at.y, 1.7) - now) * part)

    def _change(self, name: str) -> None:
        if name not in self.sets:
            self.sets[name] = scenery = view.model(f"stories/{name}", self.node)
            # Sets are built in greys. The ground's colour is lifted, as lighting darkens it again.
            ground = colour(self._look.ground)
            red, green, blue = (0.1 + 0.58 * part / max(*ground[:3], 0.01) for part in ground[:3])
            solid = scenery.find("**/solid")
            solid.set_color_scale(red, green, blue, 1)
            solid.flatten_light()  # into its vertices, as the software renderer would apply it twice
            scenery.find("**/lamps").set_light_off()
        for each, scenery in self.sets.items():
            show(scenery, each == name)
        self.name, self._lamps = name, self.sets[name].find("**/lamps")
