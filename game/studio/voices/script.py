"""What there is to say: the lines of each group, whether a game's or a story's."""

from collections.abc import Sequence
from pathlib import Path

from game import assets
from game.core.content.lines import Line, Text, read_lines
from game.storybook.story import read_story


def sources(groups: Sequence[str]) -> list[Path]:
    """The files of `groups`, or of all groups. A group that has only sounds has none."""
    found = (path for kind in ("lines", "stories") for path in sorted((assets.CONFIG / kind).glob("*.toml")))
    return [path for path in found if not groups or path.stem in groups]


def lines_in(source: Path) -> dict[str, Line]:
    return (
        read_story(source, source.stem).lines if source.parent.name == "stories" else read_lines(source.stem)
    )


def shown_in(source: Path) -> list[Text]:
    """All that may appear on screen: the lines, and the names of a story's speakers."""
    speakers = read_story(source, source.stem).speakers if source.parent.name == "stories" else {}
    return [*lines_in(source).values(), *speakers.values()]
