import pytest

from tests.games.match3.playing import plant, plant_quest


@pytest.fixture
def turns(play, tmp_path):
    """Starts a player in the middle of a planted game, with the opening speech over."""

    def start(*changes, lang="en", **game):
        plant(tmp_path, **game)
        player = play("match3", "tutorials=false", *changes, lang=lang)
        player.do("listen")
        return player

    return start


@pytest.fixture
def quest(play, tmp_path):
    """Starts a player in a level of the Quest, with the opening speech over."""

    def start(number, *changes, game=None, **options):
        play()  # which closes the one before, whose save would otherwise be written over this
        plant_quest(tmp_path, number, game)
        player = play("match3", "tutorials=false", *changes, **options)
        player.do("listen")
        return player

    return start
