import pytest

from tests.games.meteors.pilots import STRAIGHT_IN, choose_mode


@pytest.fixture
def fly(play):
    """Takes off in a mode, as a player who has flown before."""

    def start(mode, *changes, **options):
        profile = play("meteors", STRAIGHT_IN).director.top.profile
        for lesson in ("meteors.boost", "meteors.shield"):
            profile.teach(lesson)
        player = play("meteors", *changes, **options)
        choose_mode(player, mode)
        return player

    return start
