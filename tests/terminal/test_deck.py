"""What the watcher of a replay can do."""

import math
from functools import partial

import pytest

from game import launch
from game.core.audio.cues import Music, Say, Sound, Stop
from game.core.base import clock
from game.core.base.actions import Action
from game.desktop.timeline import ReplayPicture
from game.recording import file as recording
from game.recording import reader
from game.recording.deck import Deck
from tests.player import reraise
from tests.screen import Screen
from tests.terminal.test_replay import record


class Watcher:
    def __init__(self, path, home, *changes):
        self.heard = []  # each cue, with the run's tick
        session = launch.open_session(launch.Options(home=home, seed=0, changes=["view='3d'", *changes]))
        kind = partial(Deck, reader.read(path), changes)
        self.director = launch.director(session, self._hear, reraise, kind)
        launch.start(self.director, None)

    def _hear(self, cue):
        self.heard.append((self.director.run.now, cue))

    def wait(self, seconds):
        """Returns what was heard."""
        start = len(self.heard)
        for _ in range(math.ceil(clock.ticks(seconds) / 8)):
            self.director.advance(8)
        return self.heard[start:]

    def press(self, *actions):
        start = len(self.heard)
        for action in actions:
            self.director.gesture(Action(action))
        return [cue for _, cue in self.heard[start:]]

    def do(self, command):
        self.wait(0.002)

    def play_to(self, seconds):
        while self.at < seconds:
            self.wait(0.016)

    @property
    def at(self):
        return clock.seconds(self.director.position)


def begun(cues):
    """Each line and sound as it begins, with its tick."""
    return sorted((now, cue.id) for now, cue in cues if isinstance(cue, Say | Sound) and not cue.offset)


def of_the_run(heard):
    return begun((now, cue) for now, cue in heard if getattr(cue, "handle", 0) < 0)


def between(run, start, end):
    return begun((now, cue) for now, cue in run if start < now <= end)


@pytest.fixture
def watching(tmp_path):
    watchers = []

    def start(game, *changes, presses=90):
        run = record(tmp_path / "home", tmp_path / "run", game, presses, "en")
        watchers.append(Watcher(tmp_path / "run", tmp_path / "watcher", *changes))
        return watchers[-1], run

    yield start
    for watcher in watchers:
        watcher.director.close()


def test_it_says_that_it_is_a_replay_and_then_plays_to_the_end(watching):
    watcher, run = watching("meteors", presses=30)
    heard = [*watcher.heard, *watcher.wait(60)]
    lines = [cue for _, cue in heard if isinstance(cue, Say)]
    assert lines[0].text.startswith("This is a replay, of") and "Space" in lines[1].text
    assert [each for each in of_the_run(heard) if 0 < each[0] <= run[-1][0]] == between(run, 0, math.inf)
    assert not watcher.director.stack


@pytest.mark.parametrize("game", ["meteors", "linxia"])
def test_a_pause_stops_every_sound_and_each_goes_on_from_where_it_was(watching, game):
    watcher, run = watching(game)
    watcher.play_to(6)
    while not (saying := watcher.director.run.stack.stage.narrator.saying) or saying[1] < 0.3:
        watcher.wait(0.016)
    stopped, at = watcher.press("tap"), watcher.director.position
    assert Music(None) in stopped and Stop(-saying[0].handle) in stopped
    assert of_the_run(watcher.wait(20)) == [] and watcher.director.position == at
    assert any(cue.text.startswith("At ") for _, cue in watcher.heard if isinstance(cue, Say))
    resumed = {cue.handle: cue for cue in watcher.press("tap") if isinstance(cue, Say | Sound)}
    assert resumed[-saying[0].handle].offset == pytest.approx(saying[1] * saying[0].rate, abs=0.01)
    assert {Stop(handle) for handle in resumed if handle < 0} <= set(stopped)
    assert of_the_run(watcher.wait(10)) == between(run, at, watcher.director.position)


@pytest.mark.parametrize("by_ear", [False, True])
@pytest.mark.parametrize("game", ["meteors", "match3", "shouye"])
def test_after_a_jump_either_way_it_is_the_run_from_there(watching, monkeypatch, tmp_path, game, by_ear):
    watcher, run = watching(game)
    if by_ear:
        watcher.director.close()
        monkeypatch.setattr(recording, "content", lambda: "another version's")
        watcher = Watcher(tmp_path / "run", tmp_path / "watcher")
    watcher.play_to(3)
    for keys, jump in [("up", 60), ("left left", -20), ("right", 10), ("down down", None)]:
        before = watcher.at
        watcher.press(*keys.split())
        assert watcher.at == pytest.approx(0 if jump is None else before + jump)
        goal = watcher.director.position
        heard = [each for each in of_the_run(watcher.wait(6)) if each[0] > goal]
        assert heard and heard == between(run, goal, watcher.director.position)
        assert watcher.director.run.by_ear == by_ear
    watcher.director.close()


def test_a_jump_past_the_end_stops_short_of_it_and_escape_ends_it(watching):
    watcher, _ = watching("runner", presses=30)
    watcher.play_to(1)
    watcher.press("tap", "up", "up")
    watcher.wait(5)
    assert watcher.at == pytest.approx(clock.seconds(watcher.director.length) - 2)
    watcher.press("menu")
    assert not watcher.director.stack and not watcher.director.run.stack


def test_the_watchers_own_language_and_help_are_used_and_help_holds_the_run(watching):
    watcher, _ = watching("arrows", "lang='zh'", presses=30)
    watcher.play_to(2)
    at, told = watcher.at, watcher.press("help")
    watcher.wait(2)
    assert [cue.text for cue in told if isinstance(cue, Say)] == ["按空格键暂停或继续。"] and watcher.at == at


def test_a_watcher_who_needs_a_still_picture_gets_one(watching):
    watcher, _ = watching("meteors", "picture.still=true", presses=30)
    watcher.play_to(12)
    watcher.press("left")
    watcher.wait(1)
    assert watcher.director.run.session.settings["picture.still"] and not watcher.director.run.by_ear


def played(screen):
    """How many pixels along the timeline are gold."""
    row = screen.pixels()[screen.pixel(0, 0.065 - screen.window.half[1])[1]]
    return (abs(row.astype(int) - (255, 209, 102)).sum(axis=1) < 9).sum()


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_the_timeline_shows_the_place_and_a_click_goes_there(watching, size):
    watcher, _ = watching("match3")
    deck, screen = watcher.director, Screen(watcher, size, picture=ReplayPicture)
    watcher.play_to(5)
    (half_width, half_height), at_first = screen.window.half, played(screen)
    screen.click(0, 0)  # the run's own board and buttons take no clicks, so this pauses
    assert deck.paused and watcher.at == pytest.approx(5, abs=0.1)
    screen.click(half_width - 0.45, 0.065 - half_height)
    watcher.wait(3)
    assert watcher.at > 0.9 * clock.seconds(deck.length)
    assert played(screen) > at_first + 50
    later = screen.pixels()[: size[1] // 2]
    screen.click(0.83 - half_width, 0.065 - half_height)
    watcher.wait(3)
    assert watcher.at < 0.1 * clock.seconds(deck.length) and (screen.pixels()[: size[1] // 2] != later).any()
    screen.window.close()


def test_a_watcher_can_have_the_players_presses_shown(watching):
    watcher, _ = watching("meteors", "picture.presses=true")
    screen, seen = Screen(watcher, (320, 180), picture=ReplayPicture), set()
    for second in range(1, 20):
        watcher.play_to(second)
        seen |= set(screen.texts())
    screen.window.close()
    assert seen & set("←→↑↓")
