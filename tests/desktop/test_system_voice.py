import threading
import time

import pytest

from game import launch
from game.core.audio.cues import Say
from game.core.base.actions import Action
from game.desktop import system_voice
from game.desktop.system_voice import SystemVoice
from tests.player import GAMES


class Reader:
    def __init__(self):
        self.calls = []

    def output(self, text, interrupt):
        assert text
        self.calls.append(text)

    def stop(self):
        self.calls.append(None)


class Desk:
    """A game whose cues go to a reader and to what would be the mixer."""

    def __init__(self, home, connect, game=None, changes=("speech.reader=true",)):
        self.mixed = []
        self.voice = SystemVoice(self.mixed.append, connect)
        session = launch.open_session(launch.Options(home=home, seed=1, changes=["lang='en'", *changes]))
        self.director = launch.director(session, self.voice.play)
        launch.start(self.director, game)

    @property
    def ours(self):
        return [cue for cue in self.mixed if isinstance(cue, Say) and cue.clips]

    def until(self, condition):
        for _ in range(2000):
            self.voice.update()
            if condition():
                return
            time.sleep(0.005)
        raise AssertionError("it never happened")


def test_menus_go_to_the_reader_and_only_to_it(tmp_path):
    reader = Reader()
    desk = Desk(tmp_path, lambda: reader)
    desk.until(lambda: reader.calls)
    assert f"There are {GAMES} games here." in reader.calls[0]
    desk.director.gesture(Action.TAP)
    desk.until(lambda: len(reader.calls) == 3)
    assert reader.calls[1:] == [None, f"Lin Xia, 2 of {GAMES}"]
    assert not desk.ours
    desk.director.advance(5000)
    assert [cue.id for cue in desk.ours] == ["linxia.lobby.intro"]  # acted, so ours
    assert len(reader.calls) == 3  # and the reader is not cut off when our estimate runs out


def test_urgent_cues_stay_in_our_mixer(tmp_path):
    desk = Desk(tmp_path, Reader, "meteors", ["speech.reader=true", "tutorials=false"])
    desk.director.advance(50_000)
    ids = {cue.id.rpartition(".")[0] for cue in desk.ours}
    assert {"meteors.shout", "meteors.hit"} <= ids


def test_without_the_setting_the_reader_is_never_touched(tmp_path):
    connections = []
    desk = Desk(tmp_path, lambda: connections.append(1), changes=())
    desk.director.advance(20_000)
    assert desk.ours
    assert not connections


def missing():
    raise ValueError("Invalid or unsupported backend")


class Raising(Reader):
    def output(self, text, interrupt):
        raise RuntimeError


class Hanging(Reader):
    def output(self, text, interrupt):
        threading.Event().wait(30)


@pytest.mark.parametrize("connect", [missing, Raising, Hanging])
def test_a_reader_that_fails_hands_its_line_back(tmp_path, monkeypatch, connect):
    monkeypatch.setattr(system_voice, "PATIENCE", 0.05)
    desk = Desk(tmp_path, connect)
    desk.until(lambda: desk.ours)
    desk.director.gesture(Action.TAP)
    desk.until(lambda: len(desk.ours) == 2)
    assert desk.ours[1].text == f"Lin Xia, 2 of {GAMES}"
    assert desk.voice.failed


def test_empty_text_never_reaches_the_reader():
    reader = Reader()
    voice = SystemVoice(lambda cue: None, lambda: reader)
    for handle, text in enumerate((" ", "Hello")):
        voice.play(Say("text", text, "system", "", 1, (), handle))
    while not reader.calls and not voice.failed:
        time.sleep(0.005)
    assert reader.calls == ["Hello"]
