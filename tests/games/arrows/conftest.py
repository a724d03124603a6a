import json
import shutil

import pytest

from game import assets
from game.core.kit.levels import Levels


@pytest.fixture
def start(play):
    """Starts a player with no lessons, and lets the opening be heard."""

    def begin(*changes, **options):
        player = play("arrows", "tutorials=false", *changes, **options)
        player.do("listen")
        return player

    return begin


@pytest.fixture
def on(start, tmp_path, monkeypatch):
    """Starts a first puzzle that has these rows."""
    folder = tmp_path / "levels"
    shutil.copytree(assets.CONFIG / "campaigns" / "puzzles", folder)
    monkeypatch.setattr(Levels, "folder", folder)

    def begin(*rows, par=9):
        (folder / "01.toml").write_text(
            f"idea = 'facing'\npar = {par}\ngrade = 1\nboard = {json.dumps(rows)}"
        )
        return start(mode="puzzles")

    return begin
