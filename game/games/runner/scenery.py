"""The river's places as they are drawn: banks, water, haze and horizon."""

from typing import NamedTuple

from panda3d.core import Fog, NodePath, ShadeModelAttrib

from game.drawing.view import model
from game.drawing.widgets import WHITE, Colour, colour
from game.games.runner.kinds import Place

TILE, TILES, BEHIND = 40, 3, 10  # metres in a stretch of stream; how many; how far they reach back
SIGHT = 76  # metres at which the fog is solid
CLEAR = 28  # metres from the camera with no fog


class Look(NamedTuple):
    haze: Colour
    horizon: str | None = None
    water: Colour = WHITE  # its tint


DAY = Look(colour("#cfe8ee"), "day")
LOOKS = {
    Place.BROOK: DAY,
    Place.GORGE: DAY._replace(water=colour("#d8f5dc")),
    Place.FALLS: DAY,
    Place.CAVE: Look(colour("#1c1d38"), None, colour("#8088b4")),
    Place.TOWN: DAY._replace(water=colour("#e0ecc8")),
    Place.ESTUARY: Look(colour("#fbdcc0"), "dusk"),
}


class Scenery:
    def __init__(self, world: NodePath, fogged: NodePath) -> None:
        self._fog = Fog("haze")
        self._fog.set_linear_range(CLEAR, SIGHT + 7)
        fogged.set_fog(self._fog)
        fogged.set_attrib(ShadeModelAttrib.make(ShadeModelAttrib.M_flat))
        self._banks, self._water = (fogged.attach_new_node(name) for name in ("banks", "water"))
        self._horizon = world.attach_new_node("horizon")
        self._horizon.set_scale(0.38)  # to just inside the far plane
        self._horizon.set_bin("fixed", 0)  # last, so that only what shows of it is painted
        self._horizon.set_depth_write(False)
        for node in (self._banks, self._water, self._horizon):
            node.set_light_off()  # their light is baked in
        self._slices: list[tuple[NodePath, NodePath, float]] = []  # with its layer and its far end

    def enter(self, place: Place) -> Colour:
        """Returns the colour of its sky."""
        look = LOOKS[place]
        for node in (self._banks, self._water, self._horizon):
            node.get_children().detach()
        for index in range(TILES):
            model(f"runner/{place}", self._banks).set_y(index * TILE)
            model("runner/water", self._water).set_y(index * TILE)
        if look.horizon:
            model(f"runner/horizon_{look.horizon}", self._horizon)
        self._fog.set_color(look.haze)
        self._water.set_color_scale(look.water)
        self._slices = [
            (part, layer, bounds[1].y)
            for layer in (self._banks, self._water)
            for part in layer.find_all_matches("**/slice*")
            if (bounds := part.get_tight_bounds(layer))
        ]
        return look.haze

    def draw(self, banks: float, water: float) -> None:
        """Each has passed by so many metres."""
        self._banks.set_y(-BEHIND - banks % TILE)
        self._water.set_y(-BEHIND - water % TILE)
        for part, layer, end in self._slices:  # a software renderer pays for fog even where there is none
            part.set_fog_off() if layer.get_y() + end + 7.5 < CLEAR else part.clear_fog()
