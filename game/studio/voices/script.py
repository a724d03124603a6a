"""What there is to say: the lines of each group, whether a game's or a story's."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game import assets
from game.core.content.lines import Line, read_lines
from game.storybook.reading import read_story
from game.storybook.story import GESTURES, NARRATOR


def sources(groups: Sequence[str]) -> list[Path]:
    """The files of `groups`, or of all groups. A group that has only sounds has none."""
    found = (path for kind in ("lines", "stories") for path in sorted((assets.CONFIG / kind).glob("*.toml")))
    return [path for path in found if not groups or path.stem in groups]


def lines_in(source: Path) -> dict[str, Line]:
    if source.parent.name != "stories":
        return read_lines(source.stem)
    story, controls = read_story(source, source.stem), read_lines("controls")
    # The narrator reads the options, so has the usual controls' names too.
    keys = (f"controls.{device}.{gesture}_key" for device in ("keyboard", "pointer") for gesture in GESTURES)
    return (
        story.lines
        | story.names
        | {key: replace(controls[key], who=f"{story.id}.{NARRATOR}") for key in keys}
    )
