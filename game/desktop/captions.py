"""What is being said, in writing, with the visible twins of interface sounds."""

from panda3d.core import NodePath

from game.core.audio.cues import Say
from game.core.base import clock
from game.core.shell.director import Director
from game.drawing.widgets import BLACK, GOLD, INK, PANEL, Box, Label, panel
from game.drawing.window import Window

SIZE = 0.058
LINGERS = 1.5  # seconds
SOUND_LINGERS = 1.0
LONGEST = 400  # characters


def being_said(director: Director) -> Say | None:
    """The sentence being spoken; else the last one or a shout, for a moment longer."""
    if saying := director.stack.stage.narrator.saying:
        return saying[0]
    cue, since = director.output.last_said or (None, 0)
    return cue if cue and clock.seconds(director.now - since) < cue.seconds + LINGERS else None


def sound_caption(director: Director) -> str:
    """The name of an interface sound that has just been made, such as a refusal."""
    sound, since = director.output.last_signal
    return (
        director.session.book.sound_name(sound) if clock.seconds(director.now - since) < SOUND_LINGERS else ""
    )


def caption(window: Window, director: Director, floor: float, said: Say | None, signal: str) -> NodePath:
    root, settings = window.flat.attach_new_node("caption", 2), director.session.settings
    size = SIZE * settings["picture.caption_size"]
    if said:
        words = Label(root, said.text[:LONGEST], size=size, width=min(2 * window.half[0] - 0.2, 48 * size))
        words.move(0, floor + words.height - 0.65 * size + 0.02)
        width, height = words.width, words.height + 0.04
        if said.name:
            speaker = Label(root, said.name[:40], 0, floor + height + 0.3 * size, 0.85 * size, GOLD)
            width, height = max(width, speaker.width), height + 1.1 * size
        panel(
            root,
            Box(0, floor + height / 2, width + 0.1, height),
            BLACK if settings["picture.contrast"] else PANEL,
        )
        floor += height + 0.015
    if signal:
        note = Label(root, signal, 0, floor + 0.8 * size, 0.85 * size, INK)
        panel(root, Box(0, floor + 0.8 * size, note.width + 0.08, 1.5 * size), GOLD)
    return root
