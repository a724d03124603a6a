import pytest

from game import catalog
from game.core.script.machine import Machine
from tests.player import CARDS, GAMES

STORY = """title = { en = "The Knock" }
[scenes.door]
next = "end"
beats = [{ en = "Somebody knocks." }]
tap = { en = "Open." }
[endings.open]
en = "Open"
"""


@pytest.mark.parametrize(("key", "lang"), [("left", "zh"), ("right", "en")])
def test_first_launch_checks_both_ears_and_is_asked_once(play, key, lang):
    player = play(lang=None)
    player.do("listen")
    assert ["中文" in player.heard.texts[0], "English" in player.heard.texts[1]] == [True, True]
    player.do(key, "double", "listen", "left")
    sides = [event["at"][0] for event in player.heard.starting(("lobby.ears.which", "lobby.ears.good"))]
    assert sides[0] < 0 < sides[1]
    assert player.do("right").said == ["lobby.games.welcome"]
    settings = play(lang=None).director.session.settings
    assert (settings["lang"], settings["view"]) == (lang, "dark")


@pytest.mark.parametrize("language", ["left", "right"])
@pytest.mark.parametrize("skips_the_drill", [False, True])
def test_a_newcomer_who_hears_every_prompt_out_meets_a_meteor_within_45_seconds(
    play, language, skips_the_drill
):
    player = play(lang=None)
    for answer in (language, "double", "left", "right", "double"):
        player.do("listen", "wait 0.5", answer)
    if skips_the_drill:
        player.do(f"wait {player.until('common.lesson.skip')['seconds'] + 0.5}", "double")
    assert player.until("meteors.launch" if skips_the_drill else "meteors.incoming")["t"] < 45


def test_the_hard_of_hearing_preset_comes_before_any_question_that_needs_hearing(play):
    player = play(lang=None)
    player.do("right")
    assert not player.heard.starting("lobby.ears")
    player.choose("Hard of hearing")
    assert player.director.shown and player.director.session.settings["picture.caption_size"] == 1.5
    assert "lobby.games.welcome" in player.do("down", "listen").said


def test_first_launch_left_half_way_is_asked_again(play):
    play(lang=None).do("right", "double", "left")
    assert play(lang=None).heard.said == ["lobby.language.ask"]


def test_the_wrong_ear_is_explained_and_one_ear_gets_mono(play):
    player = play(lang=None)
    assert player.do("right", "double", "right").said[-1] == "lobby.ears.swapped"
    assert player.do("down").said == ["lobby.ears.mono_on"]
    assert player.director.session.settings["audio.mono"]


@pytest.mark.parametrize(
    ("label", "key", "value"),
    [
        ("With picture", "view", "3d"),
        ("Dark, with my", "speech.reader", True),
        ("Low vision", "picture.contrast", True),
        ("Hard of", "picture.caption_size", 1.5),
        ("Limited", "game.speed", 0.6),
    ],
)
def test_presets_at_first_launch(play, label, key, value):
    player = play(lang=None)
    player.do("right")
    player.choose(label)
    player.do("left", "right")
    assert play(lang=None).director.session.settings[key] == value


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_greeting_gives_the_number_of_games_and_mentions_the_picture(play, lang):
    player = play(lang=lang)
    texts = " ".join(player.do("listen").texts)
    assert str(GAMES) in texts
    assert "F2" in texts
    assert "F2" in player.director.session.book.text("common.window.title")


def test_tap_introduces_each_game_and_double_starts_it(play):
    player = play()
    for game in [*list(catalog.GAMES)[1:], "meteors"]:
        player.do(*["tap", "tap"] * (game == "linxia"))  # past Today and the achievements
        assert player.do("tap", "listen").said[-1] == f"{game}.lobby.intro"
        player.do("double")
        assert player.look()["game"] == game
        player.do("menu")
        player.choose("Back to the lobby")
        player.do("listen")
        assert player.look()["game"] == "lobby"


def test_menu_offers_settings_and_quit(play):
    player = play()
    assert player.do("menu", "listen").texts[-1].startswith("Settings")
    assert player.choose("Quit").said == ["common.pause.goodbye"]
    player.do("listen")
    assert not player.director.stack


def test_own_stories_are_listed_and_a_broken_one_is_reported_and_skipped(play, tmp_path):
    (tmp_path / "stories").mkdir()
    (tmp_path / "stories" / "a.b 敲门.toml").write_text(STORY)
    (tmp_path / "stories" / "broken.toml").write_text(STORY.replace('"end"', '"nowhere"'))
    player = play()
    texts = player.do("up", "listen").texts
    assert "broken.toml" in texts[1]
    assert "nowhere" in texts[1]
    assert player.do("up", "listen").texts == [f"The Knock, {CARDS + 1} of {CARDS + 1}", "Your own stories"]
    assert "Somebody knocks." in player.do("double", "listen").texts


def test_a_story_that_notepad_named_txt_is_listed(play, tmp_path):
    (tmp_path / "stories").mkdir()
    (tmp_path / "stories" / "knock.toml.txt").write_text(STORY)
    assert play().do("up").texts == [f"The Knock, {CARDS + 1} of {CARDS + 1}"]


def test_a_muted_launch_says_how_to_undo_it(play):
    assert play("meteors", "audio.mute=true").heard.said == ["common.audio.muted"]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_game_has_a_glossary_that_plays_each_sound_it_names(play, game):
    player = play(game)
    samples = player.director.game.scene.glossary()
    assert samples
    player.do("menu")
    heard = player.choose("Sound glossary") + player.do(*["down"] * (len(samples) - 1))
    assert {sample.sound for sample in samples} <= {
        event["id"] for event in heard if event["event"] == "sound"
    }


class WithReader(Machine):
    def reader(self):
        return "NVDA"


@pytest.mark.parametrize(("answer", "to_reader"), [("left", True), ("right", False)])
def test_first_launch_offers_the_menus_to_a_reader_that_is_running(play, answer, to_reader):
    player = play(lang=None)
    player.director.session.machine = WithReader()
    assert player.do("right", "double").said[-1] == "lobby.reader.ask"
    player.do(answer, "left", "right")
    assert play(lang=None).director.session.settings["speech.reader"] is to_reader


def test_a_chinese_menu_item_is_about_as_brief_as_an_english_one(play):
    def seconds(lang):
        player = play("meteors", "tutorials=false", lang=lang)
        return sum(
            player.do("menu" if step == 0 else "down", "listen").starting("common.menu")[0]["seconds"]
            for step in range(6)
        )

    assert seconds("zh") < 1.25 * seconds("en")


@pytest.mark.parametrize(("key", "item"), [("end", "last"), ("page_down", "6 of"), ("home", "1 of")])
def test_the_keys_for_lists_work(play, key, item):
    player = play()
    said = player.do(f"click keyboard:{key}").of("say")[0]
    assert item in said["id"] + said["text"]
