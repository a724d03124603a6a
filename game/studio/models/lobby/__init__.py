"""The collection's face: its logo, a poster for each of the lobby's cards, and the medals."""

from collections.abc import Callable
from functools import partial

from game.studio.models.kit import Array
from game.studio.models.lobby import arcade, emblems, stories
from game.studio.models.lobby.paint import Canvas

# Powers of two, as the software renderer needs.
CARD, SCREEN, MEDAL = (512, 256), (1024, 512), (256, 256)
GAMES = (arcade.meteors, arcade.runner, arcade.match3, arcade.arrows)
STORIES = (stories.linxia, stories.yinian, stories.shouye, stories.houzhen, stories.yisheng, stories.fu)


def _painted(paint: Callable[[Canvas], None], size: tuple[int, int]) -> Callable[[], Array]:
    def image() -> Array:
        paint(canvas := Canvas(*size))
        return canvas.image()

    return image


MODELS: dict[str, object] = {}
IMAGES = {
    **{
        each.__name__: _painted(each, CARD)
        for each in (*GAMES, *STORIES, stories.own, emblems.today, emblems.honours, emblems.logo)
    },
    **{f"{each.__name__}_large": _painted(each, SCREEN) for each in (*GAMES, emblems.night, emblems.logo)},
    **{f"medal_{n}": _painted(partial(emblems.medal, edge), MEDAL) for n, edge in enumerate(emblems.EDGES)},
    **{
        f"sign_{name}": _painted(partial(emblems.sign, shape), MEDAL) for name, shape in emblems.SIGNS.items()
    },
    "enamel": _painted(emblems.enamel, MEDAL),
}
