import sys
import threading
import time
from functools import partial
from types import SimpleNamespace

import prism
import pytest
from prism import PrismError

from game import launch
from game.core.audio.cues import Say, Stop
from game.core.base.actions import Action
from game.desktop import readers, system_voice
from game.desktop.system_voice import SystemVoice
from tests.games.stories.playing import write
from tests.player import CARDS, GAMES

pytestmark = pytest.mark.realtime


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine is not to be taken for a reader that hangs."""
    monkeypatch.setattr(system_voice, "PATIENCE", 60)
    monkeypatch.setattr(system_voice, "GIVE_UP", 60)
    monkeypatch.setattr(system_voice, "SETTLE", 0)


class Reader:
    name, priority = "NVDA", 103
    features = SimpleNamespace(supports_braille=True)

    def __init__(self):
        self.calls, self.brailled, self.running = [], [], True

    def speak(self, text, interrupt):
        assert text
        if not self.running:
            raise PrismError(1, "gone")
        self.calls.append(text)

    def braille(self, text):
        self.brailled.append(text)

    def stop(self):
        self.calls.append(None)


class Voice(Reader):
    name, priority = "SAPI", 97
    features = SimpleNamespace(supports_braille=False)


class Context:
    """As prismatoid's, over the back ends that it is given, best first."""

    def __init__(self, *backends):
        self.backends, self.backends_count, self.opened = backends, len(backends), 0

    def open(self):
        self.opened += 1
        return self

    def id_of(self, index):
        return self.backends[index]

    def name_of(self, backend):
        return backend.name

    def priority_of(self, backend):
        return backend.priority

    def create(self, backend):
        if not backend.running:
            raise PrismError(1, "not available")
        return backend


class Desk:
    """A game whose cues go to a reader and to what would be the mixer."""

    def __init__(self, home, *backends, game=None, changes=("speech.reader=true",)):
        self.mixed, self.logged, self.told = [], [], []
        self.context = Context(*backends)
        connect = partial(readers.Readers, open_context=self.context.open)
        self.voice = SystemVoice(self.mixed.append, self.logged.append, self.told.append, connect)
        session = launch.open_session(launch.Options(home=home, seed=1, changes=["lang='en'", *changes]))
        self.director = launch.director(session, self.voice.play)
        launch.start(self.director, game)

    def say(self, text):
        self.voice.play(Say("text", text, "system", "", 1, (), 999))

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
    desk = Desk(tmp_path, reader)
    desk.until(lambda: reader.calls)
    assert f"There are {GAMES} games here." in reader.calls[0]
    desk.director.gesture(Action.UP)
    desk.until(lambda: len(reader.calls) == 3)
    assert reader.calls[1:] == [None, f"Adrift, {CARDS} of {CARDS} Stories"]
    assert not desk.ours
    desk.director.advance(5000)
    assert [cue.id for cue in desk.ours] == ["fu.lobby.intro"]  # acted, so ours
    assert len(reader.calls) == 3  # and the reader is not cut off when our estimate runs out


def test_urgent_cues_stay_in_our_mixer(tmp_path):
    desk = Desk(tmp_path, Reader(), game="meteors", changes=["speech.reader=true", "tutorials=false"])
    desk.director.advance(50_000)
    ids = {cue.id.rpartition(".")[0] for cue in desk.ours}
    assert {"meteors.shout", "meteors.hit"} <= ids


def test_without_the_setting_the_reader_is_never_touched(tmp_path):
    desk = Desk(tmp_path, Reader(), changes=())
    desk.director.advance(20_000)
    assert desk.ours
    assert not desk.context.opened


class Missing(Reader):
    def __init__(self):
        self.running = False


class Raising(Reader):
    def speak(self, text, interrupt):
        raise RuntimeError


class Hanging(Reader):
    def speak(self, text, interrupt):
        system_voice.PATIENCE = system_voice.GIVE_UP = 0  # the fixture puts them back
        threading.Event().wait(30)


@pytest.mark.parametrize("kind", [Missing, Raising, Hanging])
def test_a_reader_that_fails_hands_its_line_back_and_is_logged_and_told_once(tmp_path, kind):
    desk = Desk(tmp_path, kind())
    desk.until(lambda: desk.ours and desk.told)
    desk.director.gesture(Action.TAP)
    desk.until(lambda: len(desk.ours) == 2)
    assert desk.ours[1].text.startswith("Stream Runner")
    assert desk.voice.failed
    assert len(desk.logged) == 1
    assert desk.told == ["reader.fault.voice" if kind is Missing else "reader.fault.reader"]
    assert desk.director.session.book.text(desk.told[0])


def test_empty_text_never_reaches_the_reader(tmp_path):
    reader = Reader()
    desk = Desk(tmp_path, reader, changes=())
    desk.say(" ")
    desk.say("Hello")
    desk.until(lambda: reader.brailled)
    assert reader.calls == reader.brailled == ["Hello"]


def test_only_a_screen_reader_is_named(tmp_path):
    reader = Reader()
    desk = Desk(tmp_path, reader, Voice(), changes=())
    assert desk.voice.reader == "NVDA"
    reader.running = False
    assert desk.voice.reader is None
    desk.voice.update()
    assert not desk.told
    assert desk.context.opened == 1


def test_a_reader_that_starts_later_is_picked_up_and_one_that_quits_is_missed(tmp_path, monkeypatch):
    monkeypatch.setattr(readers, "LOOK_AGAIN", 0)
    reader, voice = Reader(), Voice()
    desk = Desk(tmp_path, reader, voice, changes=())
    for text, running, speaker in (("one", False, voice), ("two", True, reader), ("three", False, voice)):
        assert not desk.told
        reader.running = running
        desk.say(text)
        desk.until(lambda speaker=speaker, text=text: text in speaker.calls)
    assert (reader.calls, voice.calls) == (["two"], ["one", "three"])
    desk.until(lambda: desk.told and desk.logged)
    assert desk.told == ["reader.fault.reader"]


def test_a_braille_display_that_fails_costs_no_speech(tmp_path):
    reader = Reader()
    reader.braille = lambda text: 1 / 0
    desk = Desk(tmp_path, reader)
    desk.until(lambda: desk.logged)
    assert len(reader.calls) == 1
    assert not desk.ours
    assert not desk.told


@pytest.mark.parametrize(("kind", "calls"), [(Reader, ["one", "two"]), (Voice, ["one", None, "two"])])
def test_in_the_background_a_screen_reader_is_left_to_talk(tmp_path, kind, calls):
    backend = kind()
    desk = Desk(tmp_path, backend, changes=())
    desk.say("one")
    desk.until(lambda: backend.calls)
    desk.voice.play(Stop(999, spare_reader=True))
    desk.say("two")
    desk.until(lambda: "two" in backend.calls)
    assert backend.calls == calls


def test_lines_wait_until_the_reader_has_announced_the_window(tmp_path, monkeypatch):
    reader = Reader()
    desk = Desk(tmp_path, reader, changes=())
    desk.say("one")
    assert desk.voice.reader  # which is answered after any line that was sent
    assert not reader.calls
    desk.until(lambda: reader.calls)
    monkeypatch.setattr(system_voice, "SETTLE", 60)
    desk.voice.come_to_front()
    desk.say("two")
    desk.voice.update()
    desk.voice.play(Stop(999))
    assert desk.voice.reader
    assert reader.calls == ["one"]


def test_a_library_that_cannot_be_loaded_is_named(monkeypatch):
    assert system_voice.library_fault() is None
    monkeypatch.setitem(sys.modules, "prism", None)
    assert system_voice.library_fault().startswith("ModuleNotFoundError")


TWO_VOICES = """
title.en = "Two"
speakers = { ann = { en = "Ann", at = [-2, 0, 0] }, bob = { en = "Bob", at = [2, 0, 0] } }
scenes.a.next = "end"
scenes.a.beats = [{ who = "ann", en = "Left." }, { who = "bob", en = "Right." },
  { who = "bob", zh = "右边。" }]
endings.e.en = "End"
"""


def told_two_voices(desk, lines):
    for count in range(1, 5):
        desk.until(lambda count=count: lines() >= count)
        desk.director.advance(desk.director.next_event())


def test_a_reader_names_who_is_speaking(tmp_path):
    write(tmp_path, TWO_VOICES)
    reader = Reader()
    told_two_voices(Desk(tmp_path, reader, game="my-knock"), lambda: len(reader.calls))
    assert reader.calls[:4] == ["Two", "Ann: Left.", "Bob: Right.", "Bob: 右边。"]


def test_a_system_voice_that_renders_to_memory_is_placed_with_a_voice_for_each_speaker(tmp_path):
    """Through prismatoid itself, with a back end of the test's own."""
    spoken, rendered = [], []

    class Renders(prism.CustomBackend):
        voice = 0

        def speak(self, text, interrupt):
            spoken.append(text)

        def speak_to_memory(self, text, emit):
            rendered.append((self.voice, text))
            emit([0.1, -0.1] * 11_025, 1, 22_050)

        def count_voices(self):
            return 3

        def get_voice_language(self, voice_id):
            return ("en-us", "de-de", "en-gb")[voice_id]

        def set_voice(self, voice_id):
            self.voice = voice_id

    with prism.RegistryBuilder() as builder:
        ours = builder.add_backend("Renders", Renders, priority=50)
        real = prism.Context(builder.freeze())

    write(tmp_path, TWO_VOICES)
    desk = Desk(tmp_path, ours, game="my-knock")
    vars(desk.context).update(name_of=real.name_of, priority_of=real.priority_of, create=real.create)
    told_two_voices(desk, lambda: len(spoken) + len(desk.ours))
    assert not desk.logged
    assert rendered == [(0, "Ann: Left."), (2, "Bob: Right.")]
    assert [(cue.at[0], cue.clips[0].seconds) for cue in desk.ours[:2]] == [(-2, 1), (2, 1)]
    assert spoken[:2] == ["Two", "Bob: 右边。"]  # one has no place, and the other no voice in its language
