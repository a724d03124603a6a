import datetime
import json
import random
import shutil
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import catalog, launch
from game.core.audio.cues import Music, Say, Sound
from game.core.base import clock
from game.core.base.actions import GESTURES, Action
from game.core.base.faults import BadInput
from game.desktop.captions import being_said
from game.recording import file as recording
from game.recording import reader
from game.recording.commands import perform
from game.recording.recorder import Recorder
from game.recording.replay import Replay
from game.recording.transcript import Transcript
from game.terminal.drive import Driver
from tests.games.stories.playing import EXAMPLE, write
from tests.player import reraise

OLD = Path(__file__).parents[1] / "fixtures" / "format1"


def recorded(home, path, game, lang="zh", **options):
    """A director whose run is written to `path`, and the list of what it plays."""
    changes, day = [f"lang='{lang}'", "speech.rate=2"], datetime.date(2026, 3, 14)
    recorder = Recorder(
        path, launch.Options(home=home, seed=7, date=day, changes=changes, game=game, **options)
    )
    cues = []
    director = recorder.director(recorder.session, lambda cue: cues.append((director.now, cue)))
    launch.start(director, game)
    return director, cues


def finish(director, cues):
    heard = list(cues)
    director.close()
    return heard


def record(home, path, game, presses=150, lang="zh"):
    """Random play, with uneven time between presses as in a window. Returns what was heard."""
    (director, cues), chance = recorded(home, path, game, lang), random.Random(game)
    for _ in range(presses):
        action = chance.choice(
            [*GESTURES, *GESTURES, Action.NEXT, Action.HURRY, Action.STATUS, Action.PICTURE]
        )
        director.use(chance.choice(["keyboard"] * 9 + ["pointer"]))
        director.press(action)
        director.advance(chance.randrange(200))
        director.release(action)
        director.advance(chance.randrange(900))
    return finish(director, cues)


def replay(path, home, frame=100, by_ear=False, captions=None):
    read, cues = reader.read(path), []
    home.mkdir()
    options = read.header.unpack(home) if read.header else launch.Options(home=home, seed=0)
    session = launch.open_session(options)
    kind = partial(Replay, read, Transcript(session.library))
    director = launch.director(session, lambda cue: cues.append((director.now, cue)), reraise, kind)
    launch.start(director, options.game)
    while director.stack:
        if captions is not None and (said := being_said(director)):
            captions.add(said.text)
        director.advance(frame)
    assert director.by_ear == by_ear
    return cues


def as_heard(cues):
    """When each line and sound came, and from where."""
    return [
        (now, getattr(cue, "text", cue.id), cue.at and [round(each, 4) for each in cue.at], bool(cue.route))
        for now, cue in cues
        if isinstance(cue, Say | Sound)
    ]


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
    (tmp_path / "run").write_text(f"{recording.HEADER}{json.dumps(header)}\n{rest}", "utf-8")
    return tmp_path / "run"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"game": "pong"}, "pong"),
        ({"files": [{"name": "../outside.toml", "data": ""}]}, "may not"),
        ({"stories": ["../../outside.json"]}, "may not"),
        ({"changes": ["speech.rate=0"]}, "speech.rate"),
        ({"seed": "x"}, "damaged"),
    ],
)
def test_a_faulty_header_is_refused_with_the_reason(tmp_path, fields, reason):
    with pytest.raises(BadInput, match=reason):
        replay(rewritten(tmp_path, **fields), tmp_path / "replay", 100)


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize("game", ["meteors", "linxia", "runner", "match3", "arrows"])
def test_with_other_content_it_is_played_by_ear_in_our_voices(tmp_path, monkeypatch, game, lang):
    heard = record(tmp_path / "home", tmp_path / "run", game, lang=lang)
    monkeypatch.setattr(recording, "content", lambda: "another version's")
    cues = replay(tmp_path / "run", tmp_path / "replay", by_ear=True)
    assert as_heard(heard) == as_heard(cues)
    lines = [[cue for _, cue in run if isinstance(cue, Say)] for run in (heard, cues)]
    assert [new.text for old, new in zip(*lines, strict=True) if old.clips and not new.clips] == []
    assert [cue.name for cue in lines[0]] == [cue.name for cue in lines[1]]


@pytest.mark.parametrize("fields", [{"content": "0"}, {"format": 3, "files": "in a new way"}])
def test_drive_passes_on_what_another_version_heard(tmp_path, play, fields):
    lines = rewritten(tmp_path, **fields).read_text("utf-8").splitlines()
    said = [json.loads(line)["text"] for line in lines if '"say"' in line]
    assert said and play().do(*lines).texts == said


def test_a_run_that_strays_from_its_recording_goes_on_by_ear(tmp_path):
    heard = record(tmp_path / "home", tmp_path / "run", "meteors")
    path = tmp_path / "run"
    path.write_text(path.read_text("utf-8").replace('"seed":7', '"seed":8'), "utf-8")
    cues = replay(path, tmp_path / "replay", by_ear=True)
    now, then = as_heard(cues), as_heard(heard)
    assert [each[1] for each in now] == [each[1] for each in then]
    assert all(0 <= new[0] - old[0] <= 1 for new, old in zip(now, then, strict=True))


def test_a_recording_of_0_2_0_is_refused_with_the_upgrade_step():
    with pytest.raises(BadInput, match="mangyou drive < RECORDING > TRANSCRIPT"):
        reader.read(OLD / "flight.recording")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_its_transcript_is_played_with_captions_and_places(tmp_path, encoding):
    """0.2.0's `drive` made the transcript from that recording. PowerShell's `>` writes UTF-16."""
    text = (OLD / "flight.transcript").read_text("utf-8")
    (tmp_path / "run").write_text(text, encoding, newline="\r\n")
    captions, events = set(), [json.loads(line) for line in text.splitlines()]
    cues = replay(tmp_path / "run", tmp_path / "replay", 20, by_ear=True, captions=captions)
    meteors = [event for event in events if event.get("id", "") and "incoming" in event["id"]]
    assert len(meteors) > 2 and [(clock.ticks(each["t"]), tuple(each["at"])) for each in meteors] == [
        (now, cue.at) for now, cue in cues if isinstance(cue, Sound) and "incoming" in cue.id
    ]
    result = next(cue for _, cue in cues if isinstance(cue, Say) and cue.id == "meteors.result.none")
    assert result.text in captions and len(result.clips) > 1
    assert [cue.id for now, cue in cues if isinstance(cue, Music) and not now] == ["meteors.engine_fast"]


def test_it_holds_only_what_the_run_read(tmp_path):
    home = tmp_path / "home"
    for game in ("match3", "arrows"):
        record(home, tmp_path / game, game, presses=30)
    write(home, EXAMPLE), write(home, EXAMPLE, "unread")
    for name in ("stories/diary.txt", "notes.toml"):
        (home / name).write_text("dear diary")
    director, cues = recorded(home, tmp_path / "run", None)
    for command in ("click my-knock", "listen", "menu", "click lobby", "listen", "click match3", "listen"):
        perform(director, command)
    heard, text = finish(director, cues), (tmp_path / "run").read_text("utf-8")
    assert [name for name in ("diary", "notes", "stories/unread") if name in text] == []
    assert "match3.json" not in (tmp_path / "arrows").read_text("utf-8")  # only the lobby reads every save
    shutil.rmtree(home)
    assert replay(tmp_path / "run", tmp_path / "replay")[: len(heard)] == heard


def test_a_story_edited_during_the_run_and_five_at_the_size_limit_are_replayed(tmp_path):
    (tmp_path / "home").mkdir()
    for number in range(5):
        write(tmp_path / "home", EXAMPLE + "#" * 4_500_000, f"s{number}")
    director, cues = recorded(tmp_path / "home", tmp_path / "run", None)
    for number in (0, 1, 2, 3, 4, 0):
        for command in (f"click my-s{number}", "listen", "menu", "click lobby", "listen"):
            perform(director, command)
        write(tmp_path / "home", EXAMPLE.replace("Midnight.", "Noon."), f"s{number}")
    heard = finish(director, cues)
    texts = [cue.text for _, cue in heard if isinstance(cue, Say)]
    assert sum(text.startswith("Noon.") for text in texts) == 1
    assert replay(tmp_path / "run", tmp_path / "replay", 5000)[: len(heard)] == heard


def test_a_run_in_the_terminal_is_replayed_in_full(tmp_path):
    director, cues = recorded(tmp_path / "home", tmp_path / "run", None, device="text")
    for command in ("listen", "up", "listen", "double", "listen"):
        perform(director, command)
    heard = finish(director, cues)
    assert replay(tmp_path / "run", tmp_path / "replay")[: len(heard)] == heard


def test_one_that_was_cut_short_plays_up_to_there(tmp_path):
    heard = record(tmp_path / "home", tmp_path / "run", "meteors", presses=20)
    data = (tmp_path / "run").read_bytes()
    (tmp_path / "run").write_bytes(data[: data.rindex(b'"event"', 0, len(data) // 2)])
    assert replay(tmp_path / "run", tmp_path / "replay")[:9] == heard[:9]


def test_a_run_that_restored_a_damaged_save_replays_the_same(tmp_path):
    record(tmp_path / "home", tmp_path / "earlier", "match3")
    save = tmp_path / "home" / "saves" / "match3.json"
    save.replace(save.with_suffix(".json.bak"))
    save.write_text("{")
    heard = record(tmp_path / "home", tmp_path / "run", "match3")
    assert "common.save.restored" in [getattr(cue, "id", None) for _, cue in heard]
    assert replay(tmp_path / "run", tmp_path / "replay", 100)[: len(heard)] == heard


@pytest.mark.parametrize(
    "damage",
    [lambda line: line[:-9], lambda line: line[1:], lambda line: line[7:], lambda line: "", str.upper],
)
def test_no_damaged_recording_is_played_on_the_real_saves(tmp_path, play, damage):
    for path in (OLD / "flight.recording", rewritten(tmp_path)):
        first, second = path.read_text("utf-8").splitlines()[:2]
        player = play("linxia")
        player.driver.do(damage(first))
        if second.startswith("{"):  # which gives it away even with no header at all
            player.driver.do(second)
        assert player.driver.over or not (damage(first) or second.startswith("{"))


def test_a_bad_line_is_named_and_a_huge_file_refused(tmp_path):
    path = rewritten(tmp_path)
    path.write_text(path.read_text("utf-8").replace("\n", "\nfly\n", 1), "utf-8")
    with pytest.raises(BadInput, match=r"line 2.*fly"):
        replay(path, tmp_path / "replay", 100)
    with path.open("wb") as file:
        file.truncate(recording.SIZE_LIMIT + 1)
    with pytest.raises(BadInput, match="100 MB"):
        reader.read(path)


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
        reader.read(home / "run")
