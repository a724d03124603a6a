"""A player's own stories: in the lobby, and under `mangyou check`."""

import gc
import itertools
import os
import re
import sys

import pytest

from game.core.content import manifest
from game.core.content.library import Pack
from game.terminal.check import check
from tests.games.stories.playing import EXAMPLE, chain, follow, listen, start_own, write

DOOR = '[scenes.door]\nnext = "end"'
NEVER = '{ needs = { nerve = 9 }, to = "end" }'


def edited(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


BROKEN = {
    "unknown key": (edited("recap =", "recapp ="), "scene knock", "recapp"),
    "unknown key in a beat": (edited("gain =", "gian ="), "scene knock", "gian"),
    "unknown counter": (edited("add = { nerve", "add = { verve"), "scene knock", "verve"),
    "unknown speaker": (edited('who = "neighbour"', 'who = "cat"'), "scene knock", "cat"),
    "unknown scene": (edited('next = "door"', 'next = "dor"'), "scene knock", "dor"),
    "path as a sound": (edited("foley.door_open", "../../x.ogg"), "../../x.ogg", "its own folder"),
    "path as a scene": (EXAMPLE.replace("scenes.door", 'scenes."../door"'), "scenes"),
    "path as a set": ('look.set = "../x"\n' + EXAMPLE, "look.set"),
    "an id of its own": ('id = "fu"\n' + EXAMPLE, "`id`"),
    "dead end": (edited(DOOR, "[scenes.door]"), "scene door", "dead end"),
    "circle": (edited(DOOR, '[scenes.door]\nnext = "door"'), "scene door", "dead end"),
    "no ending for some": (EXAMPLE + "needs = { nerve = 1 }", "ending quiet", "no conditions"),
    "no label": (edited('en = "Keep still."', ""), "scene knock", "no label"),
    "two things in a beat": (edited("gain = 0.5", 'en = "Rain."'), "scene knock", "a beat is one of"),
    "not a number": (edited("wait = 1.5", "wait = nan"), "scene knock", "wait"),
    "endless line": (edited("Midnight.", "a" * 3000), "scene knock", "2,000"),
    "bad TOML": (edited("[speakers]", "[speakers"), "line 5"),
    "UTF-16": (EXAMPLE.encode("utf-16"), "UTF-8"),
    "empty": ("", "title"),
    "over 5 MB": (EXAMPLE + "#" * 5_000_000, "5 MB"),
    "over 10,000 scenes": (EXAMPLE + "".join(f"[scenes.s{n}]\n" for n in range(9_999)), "10,000 scenes"),
}
TRAPS = {
    "dead end": edited(DOOR, f"[scenes.door]\nnext = [{NEVER}]"),
    "round for ever": edited(DOOR, f'[scenes.door]\nnext = [{NEVER}, {{ to = "door" }}]'),
}


@pytest.fixture
def checked(tmp_path, capsys):
    return lambda text, name="knock": (check(write(tmp_path, text, name)), capsys.readouterr().out)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("gesture", "ending"), [("up", "tea"), ("down", "quiet")])
def test_the_documented_example_plays_in_either_language(play, tmp_path, lang, gesture, ending):
    write(tmp_path, EXAMPLE)
    player, card = start_own(play, lang=lang)
    assert "Somebody is at the door, and it is late." in card.texts
    follow(player, [gesture])
    assert player.look()["ending"] == ending
    assert player.heard.starting("foley.knock")[0]["at"] == (-2, 1, 0)


def test_the_example_passes_check_and_as_notepad_saves_it(checked):
    passed, report = checked(EXAMPLE)
    assert passed and "%  tea" in report and "not reached" not in report
    assert checked(EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig")) == (True, report)


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_story_is_named_by_check_and_skipped_in_the_lobby(play, checked, fault):
    text, *words = BROKEN[fault]
    passed, report = checked(text)
    assert not passed and all(word in report for word in ("knock.toml", *words)), report
    heard = play().do("listen", "up", "listen")
    assert "lobby.games.broken" in heard.said and any("knock.toml" in text for text in heard.texts)


@pytest.mark.parametrize("fault", BROKEN)
def test_a_chinese_player_is_told_of_a_broken_story_in_chinese(play, tmp_path, capsys, fault):
    assert not check(write(tmp_path, BROKEN[fault][0]), "zh")
    report = capsys.readouterr().out
    heard = play(lang="zh").do("listen", "up", "listen")
    (message,) = (text for text in heard.texts if text.startswith("knock.toml："))
    assert message == report.splitlines()[0]
    # Keys and names stay as they were typed, but no two words of English follow each other.
    assert re.search(r"[\u4e00-\u9fff]", message) and not re.search(r"[a-z] [`a-z]", report)
    assert gc.isenabled()


@pytest.mark.parametrize("fault", TRAPS)
def test_a_trap_is_told_in_chinese_too(play, tmp_path, fault):
    write(tmp_path, TRAPS[fault])
    player, _ = start_own(play, lang="zh")
    follow(player, ["up"])
    assert any(text.startswith("knock.toml：场景 door：") for text in player.heard.texts)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always Unicode")
def test_a_story_unzipped_with_its_name_in_another_encoding_is_reported_in_valid_text(play, tmp_path):
    write(tmp_path, "?", os.fsdecode("敲门".encode("gbk")))
    assert b".toml: line 1" in "".join(play().do("listen", "up", "listen").texts).encode()


@pytest.mark.parametrize("fault", TRAPS)
def test_a_trap_is_found_by_check_and_does_not_hold_the_player(play, checked, fault):
    passed, report = checked(TRAPS[fault])
    assert not passed and "knock.toml: scene door" in report and fault in report
    player, _ = start_own(play)
    follow(player, ["up"])
    assert player.look()["game"] == "lobby"
    assert any("knock.toml: scene door" in text for text in player.heard.texts)
    player.do("double")
    follow(player, ["down"])
    assert player.look()["ending"] == "quiet"


def test_check_finds_choices_that_never_end(checked):
    passed, report = checked(
        edited(DOOR, f'[scenes.door]\ntap.en = "Again."\nnext = [{NEVER}, {{ to = "door" }}]')
    )
    assert not passed and "scene door: no ending after" in report


def test_check_finds_unconnected_scenes_and_missing_languages(checked):
    text = edited('en = "Keep still."', 'en = "Keep still."\nzh = "别动"') + '[scenes.attic]\nnext = "end"'
    passed, report = checked(text, "a.b")
    assert not passed
    assert "a.b.toml: scene attic: no scene leads here" in report
    assert "a.b.toml: scene knock: line1 has no `zh` text" in report
    assert "a.b.toml: ending tea: ending has no `zh` text" in report


def test_check_lists_what_was_not_reached(checked):
    passed, report = checked(edited("needs = { nerve = 1 }", "needs = { nerve = 2 }"))
    assert passed and "not reached (2): ending tea, tea.ending1" in report


def test_check_finds_stale_and_missing_clips(checked, monkeypatch):
    def voices(pack, lang):
        words = {"en": "Noon.", "zh": "半夜。"}[lang]
        return {"my-knock_knock_line1": manifest.VoiceClip(1, manifest.checksum(words), "")}

    monkeypatch.setattr(Pack, "voices", voices)
    passed, report = checked(edited('{ en = "Midnight.', '{ zh = "半夜。", en = "Midnight.'))
    assert (
        not passed and "scene knock: the en clip of line1 is stale" in report and "up1 is missing" in report
    )


def test_check_copes_with_10_000_scenes(checked):
    passed, report = checked(chain(10_000))
    assert passed and "10000 to 10000 choices" in report


@pytest.mark.parametrize("name", ["fu", "a.b c", "敲门 {n}", "x" * 249])
def test_any_file_name_plays_and_saves_in_the_saves_folder(play, tmp_path, name):
    write(tmp_path, EXAMPLE, name)
    player, _ = start_own(play)
    follow(player, ["up"])
    player.close()
    assert (
        len(list((tmp_path / "saves").glob("my-*.json"))) == 1 and not (tmp_path / "saves/fu.json").exists()
    )


def test_text_stays_text(play, watch, tmp_path, checked):
    odd = r"{tap} {0.x} %s \u001b[2J\u0001red\u0001 ../x"
    text = EXAMPLE
    for words in ("The Knock", "Neighbour", "Ask who it is.", "Only me.", "Tea for two"):
        text = text.replace(words, odd)
    assert "\x1b" not in checked(text.replace("foley.rain", odd))[1]
    write(tmp_path, text)
    player, _ = start_own(play, "view='3d'")
    screen = watch(player)
    player.do("listen", "up")
    assert any(text.startswith("{tap} {0.x}") for text in screen.texts())
    assert all(text.isprintable() for text in screen.texts())
    listen(player)
    assert sum("{tap} {0.x} %s" in text for text in player.heard.texts) >= 4
    assert all(text.isprintable() for text in player.heard.texts)


def test_a_story_deleted_while_the_lobby_is_open_is_reported(play, tmp_path):
    path, player = write(tmp_path, EXAMPLE), play()
    path.unlink()
    assert "lobby.games.broken" in player.do("up", "listen").said


def test_four_times_as_many_sounds_in_a_scene_are_no_more_than_four_times_the_work(play, tmp_path):
    def lines_run(beats):
        sounds = '{ sound = "ui.tap" },' * beats
        scene = f'scenes.a = {{ next = "end", beats = [{sounds}] }}'
        write(tmp_path, f'title.en = "Din"\n{scene}\nendings.b.en = "Over"', f"din{beats}")
        steps, before = itertools.count(), sys.gettrace()

        def count(*_):
            next(steps)
            return count

        sys.settrace(count)
        try:
            heard = play(f"my-din{beats}").do("listen")
        finally:
            sys.settrace(before)
        assert heard.sounds.count("ui.tap") == beats
        return next(steps)

    lines_run(1)  # imports and caches
    assert lines_run(1200) < 4 * lines_run(300)
