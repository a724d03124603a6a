import pytest
from hypothesis import settings

from tests.desk import desk  # noqa: F401 (a fixture)
from tests.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """A host that pauses this machine can spoil a real-time test. No other test is ever tried again."""
    for item in items:
        if item.get_closest_marker("realtime"):
            item.add_marker(pytest.mark.flaky(reruns=2))


@pytest.fixture
def play(tmp_path):
    """Starts a player. Each one closes the one before, and finds its saves."""
    players = []

    def start(game=None, *changes, **options):
        if players:
            players[-1].close()
        players.append(Player(tmp_path, game, changes=changes, **options))
        return players[-1]

    yield start
    if players:
        players[-1].close()


@pytest.fixture
def watch():
    """Gives a player an offscreen window."""
    from tests.screen import Screen

    screens = []

    def start(player, size=(640, 360)):
        screens.append(Screen(player, size))
        return screens[-1]

    yield start
    for screen in screens:
        screen.window.close()
