"""However the window's program is ended, a flight in progress is saved."""

import signal
import sys

import pytest

from tests.desk import eventually

pytestmark = [pytest.mark.desktop, pytest.mark.realtime]
FLYING = ("meteors", "--lang", "en", "--set", "tutorials=false")


def deflect_a_meteor(desk, *arguments):
    desk.spy_on(*FLYING, *arguments)
    meteor = eventually(lambda: [each for each in desk.noted("sound") if ".incoming." in each])[0]
    desk.key(meteor.rpartition(".")[2].title())
    eventually(lambda: "meteors.deflect" in desk.noted("sound"))


def saved(desk):
    assert desk.game.wait(30) == 0, desk.terminal
    return '"dodged":1' in "".join(next(desk.home.rglob("meteors.json")).read_text().split())


def test_the_window_is_closed(desk):
    deflect_a_meteor(desk)
    desk.close_window()
    assert saved(desk)


@pytest.mark.parametrize("names", ["SIGTERM", "SIGHUP", "SIGINT", "SIGTERM SIGHUP SIGINT"])
def test_signals_come(desk, names):
    deflect_a_meteor(desk)
    for name in names.split():
        desk.game.send_signal(getattr(signal, name))
    assert saved(desk)


@pytest.mark.parametrize("view", ["dark", "3d"])
def test_the_display_goes_away(desk, view):
    deflect_a_meteor(desk, "--view", view, "--record", desk.folder / "run")
    desk.display.terminate()
    assert saved(desk)
    replayed = desk.run("sh", "-c", f"{sys.executable} -m game drive --home {desk.home} < {desk.folder}/run")
    assert "meteors.deflect" in replayed
