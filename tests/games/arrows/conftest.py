import pytest


@pytest.fixture
def start(play):
    """Starts a player with no lessons, and lets the opening be heard."""

    def begin(*changes, **options):
        player = play("arrows", "tutorials=false", *changes, **options)
        player.do("listen")
        return player

    return begin
