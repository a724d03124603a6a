"""Skipping, choosing, repeating, restarting and resuming."""

import pytest

from tests.games.stories.playing import EXAMPLE, choose, follow, listen, start_own, write


@pytest.fixture
def player(play):
    """At the first choice of 遗声 that can discard a recording."""
    player = play("yisheng")
    listen(player)
    while player.look()["scene"] != "accounts":
        choose(player, player.look()["options"][0])
    return player


def undecided(player):
    listen(player)
    return player.look()["scene"] == "accounts"


def options(heard):
    return heard.starting("story.option.").said


def restart(player, answer):
    player.do("menu")
    player.choose("Start over")
    return player.do(*answer)


@pytest.mark.parametrize("gap", [0.02, 0.15, 0.29, 0.5, 0.8])
@pytest.mark.parametrize(("story_id", "chime"), [("linxia", "ui.turn"), ("fu", "ui.where")])
def test_no_run_of_skips_chooses(play, gap, story_id, chime):
    player = play(story_id)
    first = player.look()["scene"]
    heard = player.do(*["tap", f"wait {gap}"] * 80)
    assert options(heard) and chime not in heard.sounds and "ui.tap" not in heard.sounds
    assert chime in listen(player).sounds
    assert player.look()["scene"] == first


@pytest.mark.parametrize("gap", [0.1, 0.6])
@pytest.mark.parametrize(
    "before",
    [
        ["repeat"],
        ["help"],
        ["status"],
        ["menu", "menu"],
        ["pause", "double"],
        ["history", "menu"],
        ["wait 15.5"],
    ],
)
def test_nor_does_skipping_whatever_is_said_at_a_choice(player, before, gap):
    heard = player.do(*before, *["tap", f"wait {gap}"] * 25)
    assert "ui.turn" not in heard.sounds
    assert undecided(player)


def test_two_quick_clicks_are_not_a_refusal_until_the_chime(player):
    player.director.use("pointer")
    player.do("menu", "menu")
    assert "ui.invalid" in player.do("double").sounds
    listen(player)
    assert "ui.double" in player.do("double").sounds


def test_the_chime_follows_the_options_and_then_a_tap_chooses(player):
    last, chime = player.heard.of("say")[-1], player.heard.of("sound")[-1]
    assert chime["id"] == "ui.turn"
    assert chime["t"] - last["t"] - last["seconds"] == pytest.approx(0.3, abs=0.02)
    player.do("tap")
    assert not undecided(player)


def test_a_gesture_not_on_offer_changes_nothing(player):
    unoffered = {"left", "right", "up", "down"} - set(player.look()["options"])
    assert player.do(*unoffered).sounds == ["ui.invalid"] * len(unoffered) != []
    assert undecided(player)


def test_nothing_advances_by_itself_and_the_options_come_again(player):
    offered, heard = player.look()["options"], player.do("wait 600")
    assert set(heard.said) == {f"story.option.{gesture}" for gesture in offered}
    assert 5 <= heard.sounds.count("ui.turn") == len(heard.said) // len(offered) <= 15
    assert undecided(player)


def test_the_options_come_again_after_the_pause_menu_and_on_repeat(player):
    assert options(player.do("menu", "menu", "listen"))
    heard = player.do("repeat", "listen")
    assert heard.said[0].startswith("yisheng.") and options(heard)


def test_the_first_choice_teaches_enter_once(play):
    player = play("linxia")
    assert any("Enter to refuse" in text for text in listen(player).texts)
    assert "story.lesson.refuse" not in choose(player, player.look()["options"][0]).said


def test_the_first_discard_is_confirmed_and_a_hasty_press_is_not_enough(player):
    heard = player.do("double", "double", "listen")
    assert heard.said[:2] == ["yisheng.accounts.confirm", "story.lesson.confirm"]
    assert undecided(player)
    player.do("double")
    assert not undecided(player)
    assert "story.lesson.confirm" not in player.do("double", "listen").said


def test_backing_out_of_a_discard_keeps_the_question_for_the_next(player):
    player.do("double", "listen")
    choose(player, "tap")
    assert "story.lesson.confirm" in player.do("double", "listen").said


def test_restarting_asks_first_and_lasts(play, player):
    choose(player, "tap")
    assert "yisheng.lobby.title" in restart(player, ["down", "double"]).said
    assert play("yisheng").heard.said[0] == "yisheng.lobby.title"


@pytest.mark.parametrize("answer", [["double"], ["menu"]])
def test_declining_a_restart_goes_on_from_the_same_sentence(player, answer):
    assert options(restart(player, answer))
    player.do("listen", "tap")
    sentence = player.until("yisheng.accounts.tap2")["id"]
    assert restart(player, answer).said[-1] == sentence


def test_resuming_within_an_outcome_keeps_the_choice_and_counts_it_once(play, player):
    label = next(text for text in reversed(player.heard.texts) if text.startswith("Space")).split(": ", 1)[1]
    player.do("tap", "wait 5")
    counters = dict(player.director.game.scene.telling.counters)
    player = play("yisheng")
    heard = listen(player)
    assert f"Your choice was: {label}" in heard.texts and "yisheng.accounts.tap2" in heard.said
    assert dict(player.director.game.scene.telling.counters) == counters


def test_a_save_from_before_an_edit_starts_again_and_keeps_its_endings(play, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play)
    follow(player, ["up"])
    player.do("tap", "listen")
    player.close()
    write(tmp_path, EXAMPLE.replace("scenes.knock", "scenes.tap"))
    player, _ = start_own(play)
    follow(player, ["down"])
    assert "story.resume.changed" in player.heard.said
    assert "You have found 2 of 2 endings." in player.heard.texts


@pytest.mark.parametrize(
    "data",
    [
        '{"progress": {"scene": "drip", "chosen": "sideways"}}',
        '{"progress": {"scene": "drip", "counters": {"gone": 3}}, "endings": ["gone"], "music": "../x"}',
        '{"progress": {"scene": "drip"}, "loops": [{"sound": "fu.gone"}, {"wait": 1}]}',
        '{"progress": 7}',
    ],
)
def test_a_nonsensical_save_still_opens(play, tmp_path, data):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "fu.json").write_text(f'{{"format": 1, "data": {data}}}')
    player = play("fu")
    listen(player)
    assert player.look()["options"]


def test_directions_are_said_only_in_mono(play, tmp_path):
    write(tmp_path, EXAMPLE.replace('{ sound = "foley.rain", gain = 0.5 }', '{ en = "Left.", mono = true }'))
    for mono in (True, False):
        player, _ = start_own(play, f"audio.mono={str(mono).lower()}")
        assert ("Left." in listen(player).texts) == mono


def test_the_glossary_has_the_chime_and_only_sounds_already_heard(player):
    so_far = set(player.heard.sounds)
    player.do("menu")
    heard = player.choose(player.director.session.book.text("common.pause.glossary"))
    heard += player.do(*["down"] * 25)
    assert {"ui.turn", "ui.invalid"} <= set(heard.sounds)
    assert set() < {sound for sound in heard.sounds if not sound.startswith("ui.")} <= so_far
