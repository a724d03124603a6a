"""Sets of settings for common needs."""

from game.core.content.phrases import Speech
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.stage import Stage

PRESETS: dict[str, dict[str, object]] = {
    "dark": {"view": "dark"},
    "picture": {"view": "3d"},
    "reader": {"view": "dark", "speech.reader": True, "speech.terse": True},
    "low_vision": {
        "view": "3d",
        "picture.contrast": True,
        "picture.caption_size": 1.5,
        "picture.fullscreen": True,
    },
    "hearing": {"view": "3d", "picture.caption_size": 1.5, "volume.music": 0.2, "volume.ambience": 0.2},
    "motor": {"view": "3d", "game.speed": 0.6},
}


def menu(title: Speech) -> Menu:
    return Menu(title, [Entry(name, f"lobby.preset.{name}") for name in PRESETS])


def apply(stage: Stage, name: str) -> None:
    """Whatever another preset would have changed goes back to its default."""
    settings = stage.settings
    for key in dict.fromkeys(key for preset in PRESETS.values() for key in preset):
        if key in PRESETS[name] or settings.stored(key):
            settings.change(key, PRESETS[name].get(key, settings.known[key].default))
