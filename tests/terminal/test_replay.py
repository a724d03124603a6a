import datetime
import json
import random
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import catalog, launch
from game.core.base.actions import GESTURES, Action
from game.core.base.faults import BadInput
from game.recording import file as recording
from game.recording.replay import Replay, parse_all
from game.terminal.drive import Driver
from tests.player import reraise


def record(home, path, game, presses=150):
    """Random play, with uneven time between presses as in a window. Returns what was heard."""
    options = launch.Options(
        home=home, seed=7, date=datetime.date(2026, 3, 14), changes=["lang='zh'", "speech.rate=2"]
    )
    cues, chance = [], random.Random(game)
    with recording.recording(path, options, game) as make_director:
        director = make_director(launch.open_session(options), lambda cue: cues.append((director.now, cue)))
        launch.start(director, game)
        for _ in range(presses):
            action = chance.choice(
                [*GESTURES, *GESTURES, Action.NEXT, Action.HURRY, Action.STATUS, Action.PICTURE]
            )
            director.use(chance.choice(["keyboard"] * 9 + ["pointer"]))
            director.press(action)
            director.advance(chance.randrange(200))
            director.release(action)
            director.advance(chance.randrange(900))
        heard = list(cues)
        director.close()
    return heard


def replay(path, home, frame):
    header, lines = recording.read(path)
    home.mkdir()
    cues, kind = [], partial(Replay, parse_all(lines), True)
    session = launch.open_session(header.unpack(home))
    director = launch.director(session, lambda cue: cues.append((director.now, cue)), reraise, kind)
    launch.start(director, header.game)
    while director.stack:
        director.gesture(Action.LEFT)  # a watcher's keys change nothing
        director.advance(frame)
    return cues


@pytest.mark.parametrize("game", ["meteors", "shouye", "runner", "match3", "arrows"])
def test_a_replay_is_the_run_cue_for_cue_even_from_a_save(tmp_path, game):
    record(tmp_path / "home", tmp_path / "earlier", game)
    heard = record(tmp_path / "home", tmp_path / "run", game)
    saves = {path: path.read_bytes() for path in (tmp_path / "home").rglob("*.json")}
    for frame in (17, 301):
        assert replay(tmp_path / "run", tmp_path / str(frame), frame)[: len(heard)] == heard
    assert saves == {path: path.read_bytes() for path in saves}


def test_a_file_in_another_encoding_is_as_unreadable_in_the_replay_as_it_was_in_the_run(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "numbers.toml").write_text("meteors.lives = 1  # 一条命", "gbk")
    heard = record(tmp_path / "home", tmp_path / "run", "meteors", presses=9)
    assert replay(tmp_path / "run", tmp_path / "replay", 100)[: len(heard)] == heard


def test_the_same_recording_gives_the_same_result_in_drive(tmp_path, play):
    heard, player = record(tmp_path / "home", tmp_path / "run", "meteors"), play()
    driven = player.do(*(tmp_path / "run").read_text("utf-8").splitlines())
    player.driver.director.close()  # the recording's own, which must finish saving before its folder goes
    assert driven.texts == [cue.text for _, cue in heard if hasattr(cue, "text")]


def rewritten(tmp_path, **fields):
    record(tmp_path / "home", tmp_path / "run", "meteors", presses=2)
    first, rest = (tmp_path / "run").read_text("utf-8").split("\n", 1)
    header = json.loads(first.removeprefix(recording.HEADER)) | fields
    (tmp_path / "run").write_text(f"{recording.HEADER}{json.dumps(header)}\n{rest}")
    return tmp_path / "run"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"content": recording.content() | {"stories": "0"}}, "other stories"),
        ({"format": 2}, "format 2"),
        ({"game": "pong"}, "pong"),
        ({"files": {"../outside.toml": ""}}, "may not"),
        ({"files": {"saves/../../outside.json": ""}}, "may not"),
        ({"changes": ["speech.rate=0"]}, "speech.rate"),
    ],
)
def test_a_recording_that_would_not_play_the_same_is_refused_with_the_reason(tmp_path, fields, reason):
    with pytest.raises(BadInput, match=reason):
        replay(rewritten(tmp_path, **fields), tmp_path / "replay", 100)


def test_a_run_that_restored_a_damaged_save_replays_the_same(tmp_path):
    record(tmp_path / "home", tmp_path / "earlier", "match3")
    save = tmp_path / "home" / "saves" / "match3.json"
    save.replace(save.with_suffix(".json.bak"))
    save.write_text("{")
    heard = record(tmp_path / "home", tmp_path / "run", "match3")
    assert "common.save.restored" in [getattr(cue, "id", None) for _, cue in heard]
    assert replay(tmp_path / "run", tmp_path / "replay", 100)[: len(heard)] == heard


def test_a_refused_recording_is_not_played_on_the_real_saves(tmp_path, play):
    player = play("linxia")
    for line in rewritten(tmp_path, format=2).read_text().splitlines():
        player.driver.do(line)
    assert "format 2" in player.heard.of("error")[0]["message"]
    assert not player.director.stack


def test_a_bad_line_is_named_and_a_huge_file_refused(tmp_path):
    path = rewritten(tmp_path)
    path.write_text(path.read_text().replace("\n", "\nfly\n", 1))
    with pytest.raises(BadInput, match=r"line 2.*fly"):
        replay(path, tmp_path / "replay", 100)
    path.write_bytes(bytes(recording.SIZE_LIMIT + 1))
    with pytest.raises(BadInput, match="20 MB"):
        recording.read(path)


WORDS = st.sampled_from(
    [
        *Action,
        "press",
        "release",
        "point",
        "click",
        "wait",
        "listen",
        "look",
        "pause",
        "focus",
        "interrupt",
        "device",
        "header",
        "gamepad",
        "switch",
        "text",
        "cell:9,9",
        "cell:-1,x",
        "swap:",
        "0",
        "3",
        "1e9",
        "{}",
        '{"format":1}',
        "leave",
        "restart",
    ]
)
LINES = st.lists(WORDS | st.text(max_size=5), max_size=3).map(" ".join)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(list(catalog.GAMES)), st.lists(LINES, max_size=25))
def test_no_text_breaks_the_readers(tmp_path_factory, game, lines):
    home, events = tmp_path_factory.mktemp("fuzz"), []
    session = launch.open_session(launch.Options(home=home, seed=1, changes=["lang='en'", "tutorials=false"]))
    driver = Driver(session, game, events.append, partial(launch.director, on_bug=reraise))
    for line in lines:
        driver.do(line)
    driver.director.close()
    assert [event["event"] for event in events].count("ready") == len(lines) + 1
    (home / "run").write_text("\n".join(lines), "utf-8")
    with pytest.raises(BadInput):
        recording.read(home / "run")
