"""Where stories lie: ours in config/, the player's own in their folder."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game import assets

if TYPE_CHECKING:
    from game.games.stories.story import Story

OWN = "my-"  # begins the id of a player's own story, so that it can't take the place of ours


def own_stories(home: Path) -> dict[str, Path]:
    """By id. Only names are read, so a full folder doesn't slow the start."""
    files = sorted(path for path in (home / "stories").glob("*") if path.suffix.lower() == ".toml")
    # A dot would end the group in a line's id. Dot files are editors' and macOS's litter.
    return {OWN + path.stem.replace(".", "%2E"): path for path in files if not path.name.startswith(".")}


@lru_cache(maxsize=32)
def story(home: Path, story_id: str) -> "Story":
    from game.games.stories.lint import load  # here, as the lobby's first word must not wait for it

    own = story_id.startswith(OWN)
    return load(
        own_stories(home)[story_id] if own else assets.CONFIG / "stories" / f"{story_id}.toml", story_id
    )
