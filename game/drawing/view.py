"""What a game's view is given, and what it must answer. A view reads its scene and never changes it."""

import math
from functools import cache
from typing import Any

from panda3d.core import AmbientLight, DirectionalLight, Loader, LPoint3f, LVector3f, NodePath

from game import assets
from game.core.audio.cues import Say
from game.core.base.actions import Action
from game.core.content.phrases import Speech
from game.core.script.scene import Offer
from game.core.script.stage import Stage
from game.drawing.engine import filename
from game.drawing.widgets import Button, Colour
from game.drawing.window import Window

PAUSE = 0.19  # the side of the top right corner, which a view leaves to the pause button


@cache
def _load(name: str) -> NodePath:
    return NodePath(Loader.get_global_ptr().load_sync(filename(assets.MODELS / f"{name}.bam")))


def model(name: str, parent: NodePath) -> NodePath:
    """A copy of models/<name>.bam, such as `meteors/ship`."""
    return _load(name).copy_to(parent)


class View:
    """Built when it is first shown, and again whenever the window's size or a setting changes.

    So `__init__` lays things out once, and `draw` must be able to pick up at any moment of play.
    Use no shaders: the software renderer has none.
    """

    sky: Colour = (0, 0, 0, 1)
    floor = 0.0  # how much of the bottom of the flat layer the view keeps for itself, below the captions

    def __init__(self, window: Window, stage: Stage) -> None:
        self.window, self.stage = window, stage
        self.scene: Any = stage.scene
        self.world, self.hud = window.world.attach_new_node("view"), window.flat.attach_new_node("hud")
        self.half_width, self.half_height = window.half
        self.buttons: list[Button] = []  # these act on the press

    def draw(self, now: float) -> None:
        """`now` is the script's clock, which stands still in the pause menu."""

    def draws(self, offer: Offer) -> bool:
        """Whether it has buttons of its own for these hints, so that the overlay needs none."""
        return False

    def shade(self, shaded: bool) -> None:
        """A menu or a card has come over it, or has gone."""

    def caption(self, said: Say | None) -> Say | None:
        """What to caption while this is being said."""
        return said

    def target(self, x: float, y: float) -> str | None:
        """What a click at this point of the flat layer means, if anything but `tap`."""
        return None

    def dragged(self, target: str, direction: Action) -> str | None:
        """What a drag that began on `target` means, if anything but that direction's gesture."""
        return None

    def close(self) -> None:
        # A lit node and its lights refer to each other, which would keep the whole view alive.
        for node in (self.world, *self.world.find_all_matches("**")):
            node.clear_light()
        self.world.remove_node()
        self.hud.remove_node()

    def text(self, speech: Speech) -> str:
        return self.stage.session.book.text(speech)

    def aim(self, eye: tuple[float, float, float], at: tuple[float, float, float], degrees: float) -> None:
        """Point the camera. `degrees` is the field of view across the window's shorter side."""
        lens = self.window.lens
        lens.set_film_size(2 * self.half_width, 2 * self.half_height)
        lens.set_focal_length(1 / math.tan(math.radians(degrees / 2)))
        lens.set_near_far(0.5, 1000)
        self.window.camera.set_pos(eye)
        self.window.camera.look_at(at)

    def light(self, ambient: Colour, sun: Colour, towards: tuple[float, float, float]) -> None:
        fill, key = AmbientLight("ambient"), DirectionalLight("sun")
        fill.set_color(ambient)
        key.set_color(sun)
        key.set_direction(towards)
        for light in (fill, key):
            self.world.set_light(self.world.attach_new_node(light))

    def ray(self, x: float, y: float) -> tuple[LPoint3f, LVector3f]:
        """The line of sight through a point of the flat layer: its start and direction in the world."""
        camera, ahead = self.window.camera, LVector3f(x, self.window.lens.get_focal_length(), y)
        return camera.get_pos(self.world), self.world.get_relative_vector(camera, ahead)

    def project(self, at: tuple[float, float, float]) -> tuple[float, float]:
        """Where a point of the world is on the flat layer."""
        seen = self.window.camera.get_relative_point(self.world, at)
        scale = self.window.lens.get_focal_length() / max(seen.y, 0.01)
        return seen.x * scale, seen.z * scale
