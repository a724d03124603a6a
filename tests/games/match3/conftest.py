import pytest

from tests.games.match3.playing import plant


@pytest.fixture
def turns(play, tmp_path):
    """Starts a player in the middle of a planted game, with the opening speech over."""

    def start(*changes, lang="en", **game):
        plant(tmp_path, **game)
        player = play("match3", "tutorials=false", *changes, lang=lang)
        player.do("listen")
        return player

    return start
