"""Settings, key maps and game numbers, as people really save them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import catalog
from game.core.base.actions import Action
from game.core.base.files import SIZE_LIMIT
from tests.player import Player

GOOD = {
    "settings.toml": 'lang = "en"  # 语言\n\n[speech]\nrate = 2\n',
    "keys.toml": '[keyboard]\ntap = ["j"]\n',
    "numbers.toml": "[meteors]\nlives = 7\n",
}


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_notepad_files_read_the_same(play, tmp_path, saved):
    for name, text in GOOD.items():
        (tmp_path / name).write_bytes(saved(text))
    player = play("meteors", "tutorials=false", lang=None)
    assert player.look()["lives"] == 7
    assert player.director.session.settings["speech.rate"] == 2
    assert any("letter J" in text for text in player.do("help", "listen").texts)
    assert "common.fault.file" not in player.heard.said


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("settings.toml", "speech.rate = 9", ["speech.rate", "<= 3"]),
        ("settings.toml", "speach.rate = 2", ["speach.rate", "unknown"]),
        ("settings.toml", "volume.speech = 0", ["volume.speech", "least"]),
        ("settings.toml", "view = dark", ["line 1"]),
        ("settings.toml", "lang = “en”", ["line 1", '`“` should be `"`']),
        ("settings.toml", "语言 = 1", ["in quotes"]),
        ("keys.toml", 'keyboard.menu = ["Esc"]', ["did you mean `escape`"]),
        ("settings.toml", "#" * (SIZE_LIMIT + 1), ["5 MB"]),
        ("keys.toml", 'keyboard.tap = ["spacebar"]', ["keyboard.tap", "spacebar"]),
        ("keys.toml", "keyboard.menu = []", ["keyboard.menu", "needs a button"]),
        ("keys.toml", 'keyboard.tap = ["enter"]', ["enter", "twice"]),
        ("keys.toml", 'keyboard.jump = ["j"]', ["jump"]),
        ("keys.toml", 'keybord.tap = ["j"]', ["keybord"]),
        ("numbers.toml", 'meteors.lives = "many"', ["lives", "int"]),
        ("numbers.toml", "meteors.lifes = 4", ["meteors.lifes", "unknown"]),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_wrong_entry_is_named_and_the_game_starts(play, tmp_path, capsys, name, text, named):
    (tmp_path / name).write_text(text, "utf-8")
    player = play()
    player.do("listen")
    (message,) = [event["text"] for event in player.heard.of("say") if event["speaker"] == "system"]
    assert all(part in message for part in [name, *named])
    assert message in capsys.readouterr().err
    assert "lobby.games.count" in player.heard.said


def test_another_encoding_is_named_as_the_cause_and_the_file_is_kept(play, tmp_path):
    (tmp_path / "settings.toml").write_text(GOOD["settings.toml"], "utf-16")
    player = play()
    assert any("UTF-8" in text for text in player.do("listen", "picture").texts)
    player.close()
    assert [path.read_text("utf-16") for path in tmp_path.glob("*.damaged*")] == [GOOD["settings.toml"]]


def test_a_line_that_is_not_toml_costs_no_other_setting(play, tmp_path):
    text = 'lang = "en"\nspeech.rate = 1,5\nvolume.music = 0.2\n'
    (tmp_path / "settings.toml").write_text(text)
    assert "lobby.games.welcome" in play(lang=None).do("listen", "picture").said
    settings = play(lang=None).director.session.settings
    assert (settings["lang"], settings["volume.music"], settings["view"]) == ("en", 0.2, "3d")
    assert [path.read_text() for path in tmp_path.glob("*.damaged*")] == [text]


def test_a_file_spoilt_while_the_game_runs_is_kept_too(play, tmp_path):
    player = play()
    (tmp_path / "settings.toml").write_text("speech.rate = inf\nmine = ?")
    player.do("picture")
    assert play().director.session.settings["view"] == "3d"
    assert ["mine" in path.read_text() for path in tmp_path.glob("*.damaged*")] == [True]


def test_several_lines_that_are_not_toml_cost_no_other_setting(play, tmp_path):
    (tmp_path / "settings.toml").write_text("".join(f"a{n} = ?\n" for n in range(9)) + "speech.rate = 2")
    assert play().director.session.settings["speech.rate"] == 2


def test_a_slip_mended_while_the_game_runs_does_not_come_back(play, tmp_path):
    (tmp_path / "settings.toml").write_text("speach.rate = 2")
    player = play()
    (tmp_path / "settings.toml").write_text("speech.rate = 2")
    player.do("picture")
    assert "common.fault.file" not in play().heard.said


def test_a_key_map_spoilt_while_the_game_runs_is_kept(play, tmp_path):
    player = play()
    (tmp_path / "keys.toml").write_text("mine = ?")
    player.director.session.input.bindings.bind("keyboard", Action.HELP, "h")
    assert play().director.session.input.bindings.buttons("keyboard", Action.HELP) == ["h"]
    assert [path.read_text() for path in tmp_path.glob("*.damaged*")] == ["mine = ?"]


def test_a_choice_may_be_in_capitals(play, tmp_path):
    (tmp_path / "settings.toml").write_text('lang = "EN"\nview = "3D"')
    player = play(lang=None)
    assert player.director.shown and player.heard.said == ["lobby.games.welcome"]
    assert player.heard.texts[0].isascii()


def test_a_wrong_entry_survives_other_changes_for_its_writer_to_mend(play, tmp_path):
    (tmp_path / "settings.toml").write_text('"my note" = "keep"\nspeech.rate = 9\nvolume.music = 0.2')
    play().do("listen", "picture")
    player = play()
    assert player.director.session.settings["volume.music"] == 0.2
    assert player.director.session.settings["view"] == "3d"
    assert all(part in (tmp_path / "settings.toml").read_text() for part in ("speech.rate = 9", '"keep"'))


KEYS = st.sampled_from(
    [
        *catalog.SETTINGS,
        "format",
        "meteors",
        "meteors.gap",
        "meteors.gap.peak",
        "meteors.lives.x",
        "runner.speed",
        "linxia.x",
        "keyboard",
    ]
    + [f"{device}.{action}" for device in ("keyboard", "gamepad") for action in Action]
)
VALUES = st.sampled_from(
    [
        "1",
        "-1",
        "0.5",
        "1e999",
        "nan",
        "true",
        '"zh"',
        '""',
        "[]",
        '["a"]',
        "[[1]]",
        "{}",
        "{a=1}",
        "1979-05-27",
        "9" * 30,
    ]
)
PLAUSIBLE = st.dictionaries(KEYS, VALUES, max_size=4).map(
    lambda rows: "\n".join(map(" = ".join, rows.items())).encode()
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(list(GOOD)), PLAUSIBLE | st.binary(max_size=60))
def test_no_file_stops_the_game_from_starting(tmp_path_factory, name, content):
    home = tmp_path_factory.mktemp("fuzz")
    (home / name).write_bytes(content)
    player = Player(home)
    player.do("listen", "picture", "menu")
    assert player.look()["phase"] == "menu"
    player.close()
    Player(home).close()


def test_an_unclosed_quote_costs_only_its_own_line(play, tmp_path, capsys):
    (tmp_path / "settings.toml").write_text("view = '3d\nspeech.rate = 2\n")
    assert play().director.session.settings["speech.rate"] == 2
    assert "line 1" in capsys.readouterr().err


def test_a_change_keeps_the_players_comments_and_layout(play, tmp_path):
    mine = "# 我的设置\nview = 'dark'  # for now\n\n[speech]\nrate = 1.5  # not too fast\n"
    (tmp_path / "settings.toml").write_text(mine, "utf-8")
    player = play()
    player.do("picture")
    player.close()
    kept = (tmp_path / "settings.toml").read_text("utf-8")
    assert all(
        part in kept for part in ("# 我的设置", "'3d'  # for now", "[speech]\nrate = 1.5  # not too fast")
    )
