"""What 0.2.0 stored opens whole. It wrote fixtures/format1, and the expected figures are its own."""

import json
import shutil
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures" / "format1"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text("utf-8"))
STRAIGHT_IN = "tutorials=false"


@pytest.fixture(params=["as it was", "once saved anew"])
def seasoned(request, play, tmp_path):
    """The saves of a player who has tried every mode."""
    shutil.copytree(FIXTURES / "seasoned", tmp_path, dirs_exist_ok=True)
    if request.param == "once saved anew":
        for game in ("meteors", "runner", "match3", "arrows"):
            play(game, STRAIGHT_IN)
    return play


def troubles(player):
    return player.heard.starting(("common.save", "common.fault")).said


@pytest.mark.parametrize("game", EXPECTED)
def test_each_game_resumes_with_the_players_settings_and_keys(play, tmp_path, game):
    shutil.copytree(FIXTURES / "home", tmp_path, dirs_exist_ok=True)
    player, expected = play(game, lang=None), EXPECTED[game]
    player.do("listen", *expected["commands"])
    assert player.look().items() >= expected["look"].items()
    assert all(any(part in text for text in player.heard.texts) for part in expected["says"])
    session = player.director.session
    assert (session.settings["speech.rate"], session.input.bindings.action("keyboard", "h")) == (1.5, "help")
    assert not troubles(player)


@pytest.mark.parametrize(
    ("game", "changes", "records"),
    [
        (
            "meteors",
            [],
            {"Classic": "9 meteors, in 15", "Quick": "No record", "Ace": "6 meteors", "Daily": "4 meteors"},
        ),
        (
            "meteors",
            ["meteors.callouts=false"],
            {"Classic": "No record", "Quick": "5 meteors", "Ace": "6 meteors"},
        ),
        (
            "meteors",
            ["game.speed=0.6", "meteors.callouts=false"],
            {"Classic": "7 meteors", "Ace": "No record"},
        ),
        ("meteors", ["game.speed=0.8"], {"Quick": "8 meteors"}),
        ("runner", [], {"Classic": "1500, from a run that finished with 3", "Stream": "87", "Daily": "87"}),
        ("runner", ["game.speed=0.5"], {"Classic": "69", "Stream": "No record"}),
        ("match3", [], {"Classic, level 6": "level 6, best total 605, one game", "Journey": "total 185"}),
        (
            "arrows",
            [],
            {
                "Classic": "From before the ping, your best by ear is 20 seconds, grade S. "
                "Your best by eye is 3 minutes 20 seconds, grade B",
                "Endless, 2": "from level 2. From before the ping, your best by ear is level 1, 8 seconds",
                "Daily": "8 seconds",
            },
        ),
    ],
)
def test_every_record_is_where_it_was(seasoned, game, changes, records):
    player = seasoned(game, *changes)
    player.do("right", "listen")
    entries = [" ".join(player.do("down", "listen").texts) for _ in range(8)]
    for mode, record in records.items():
        assert any(entry.startswith(mode) and record in entry for entry in entries), (mode, entries)
    assert not troubles(player)


@pytest.mark.parametrize(
    ("game", "changes", "view"),
    [
        ("match3", [], {"mode": "journey", "level": 3, "moves": 19, "total": 185, "shuffles": 9}),
        ("match3", ["match3.moves.first=30"], {"level": 1, "moves": 32, "score": 25}),
        (
            "arrows",
            [],
            {"mode": "endless", "level": 2, "hints": 1, "board": ["..<<", ">.^>", "^v<^", ".<>^"]},
        ),
    ],
)
def test_games_in_progress_go_on(seasoned, game, changes, view):
    assert seasoned(game, STRAIGHT_IN, *changes).look().items() >= view.items()


def test_achievements_and_the_streak_are_kept(seasoned):
    player = seasoned("match3", STRAIGHT_IN, date="2026-03-15")
    assert any("4 days" in text for text in player.do("listen").texts + player.heard.texts)
    entries = player.do("point records", *["down"] * 7).texts
    assert [text.partition(",")[0] for text in entries if ", earned" in text] == [
        "First Steps",
        "Trail Finder",
    ]


def test_lessons_are_not_given_again(seasoned):
    player = seasoned("meteors")
    assert player.look()["phase"] == "menu"
    player.do("right")
    player.choose("Classic")
    assert "meteors.boost" in player.do("listen", "tap").sounds
    player = seasoned("runner")
    player.do("right")
    assert "runner.start" in player.choose("Stream").sounds


def test_one_spoilt_record_costs_no_other(play, tmp_path):
    shutil.copytree(FIXTURES / "seasoned", tmp_path, dirs_exist_ok=True)
    path = tmp_path / "saves" / "meteors.json"
    path.write_text(path.read_text("utf-8").replace('"dodged":6', '"dodged":"six"'), "utf-8")
    player = play("meteors")
    assert "9 meteors" in " ".join(player.do("listen", "right", "listen").texts)
    assert troubles(player) == ["common.save.salvaged"]
