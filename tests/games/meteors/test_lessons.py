import pytest
from pytest import approx

from tests.games.meteors.pilots import SIDES, crash, fly_by_ear, incoming, meteor


@pytest.fixture
def player(play):
    return play("meteors")


def pass_steps(player, count):
    for _ in range(count):
        player.do(meteor(player).side)


def fly_to_lesson(player):
    while player.look()["phase"] == "play":
        player.do(*(each.side for each in incoming(player.do("wait 0.5"))))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_drill_has_six_steps_and_is_no_part_of_the_flight(play, lang):
    player = play("meteors", lang=lang)
    for side in SIDES:
        coming, said = meteor(player), player.heard.starting("meteors.teach")[-1]
        assert (coming.side, coming.warning, said["id"]) == (side, 4.5, f"meteors.teach.{side}")
        assert coming.t >= said["t"] + said["seconds"] - 0.001
        player.do(side)
    assert player.look().items() >= {"phase": "tutorial", "lives": 3, "dodged": 0, "seconds": 0}.items()
    player.until("meteors.launch")
    assert (
        player.heard.said.count("meteors.drill.speech") == 1 and "meteors.drill.closing" in player.heard.said
    )
    assert player.look()["phase"] == "play"


def test_a_mistake_is_retaught_at_once_and_two_move_on(player):
    assert player.do(meteor(player).wrong).said == ["meteors.reteach.left"]
    assert meteor(player).side == "left"
    assert player.do("wait 4.5").said == ["meteors.drill.move_on"]
    assert meteor(player).side == "right" and player.look()["lives"] == 3


def test_the_swipe_that_is_asked_for_brings_its_meteor(player):
    player.do(meteor(player).wrong)
    assert player.heard.said[-1] == "meteors.reteach.left"
    heard = player.do("wait 0.5", "left")
    assert "ui.invalid" not in heard.sounds and [each.side for each in incoming(heard)] == ["left"]


def test_lessons_that_a_short_first_flight_missed_come_in_the_next(play, player):
    player.do("double", "listen", "wait 7")
    player = play("meteors")
    player.do("tap")
    fly_to_lesson(player)
    assert "meteors.boost.lesson" in player.heard.said


def test_a_pause_keeps_the_drills_meteor(player):
    meteor(player)
    assert "meteors.deflect" in player.do("menu", "wait 20", "double", "left").sounds


def test_a_drill_left_half_way_is_given_again(play, player):
    pass_steps(player, 2)
    assert "meteors.drill.opening" in play("meteors").heard.said


def test_later_entries_ask(play, player):
    player.do("double", "listen")
    player = play("meteors")
    assert player.heard.said[-1] == "meteors.entry.prompt"
    assert player.look().items() >= {"phase": "menu", "lives": 3, "dodged": 0, "seconds": 0}.items()
    assert player.do("status").texts == ["No record yet."]
    said = player.do("listen", "up", "listen").said
    assert "meteors.drill.opening" in said and "meteors.drill.speech" not in said
    assert "meteors.launch" in play("meteors").do("tap").sounds


def test_the_first_run_teaches_boost_and_shield_and_the_second_does_not(player):
    player.do("double", "listen")
    for name, gesture, unlock, sound in (
        ("boost", "tap", 20, "boost"),
        ("shield", "double", 45, "shield_up"),
    ):
        heard = player.do(gesture)
        assert heard.said == [f"meteors.{name}.locked"] and heard.of("rumble")[-1]["id"] == "heartbeat"
        fly_to_lesson(player)
        assert player.look()["seconds"] == approx(unlock, abs=0.5)
        before, heard = (
            player.look()["seconds"],
            player.do("listen", "menu", "wait 20", "double", "wait 7", gesture),
        )
        assert f"meteors.{sound}" in heard.sounds and not incoming(heard)
        player.do("listen")
        assert player.look()["phase"] == "play" and player.look()["seconds"] == approx(before, abs=0.01)
    crash(player)
    assert {"meteors.boost", "meteors.shield_up"} <= set(player.do("tap", "tap", "double").sounds)
    fly_by_ear(player, 50)
    assert player.heard.said.count("meteors.shield.lesson") == 1


@pytest.mark.parametrize(("changes", "patience"), [((), 8), (("meteors.lesson.patience=3",), 3)])
def test_a_lesson_goes_on_by_itself(play, changes, patience):
    player = play("meteors", *changes)
    player.do("double")
    asked = player.until("meteors.boost.try")
    later = player.until("meteors.flight.later")
    assert later["t"] == approx(asked["t"] + asked["seconds"] + patience, abs=0.01)
    assert "meteors.boost" in player.do("listen", "tap").sounds


def test_a_tap_during_the_invitation_to_boost_boosts(player):
    player.do("double")
    player.until("meteors.boost.try")
    assert "meteors.boost" in player.do("wait 0.5", "tap").sounds


def test_the_lessons_numbers_take_effect(play):
    numbers = ("lesson.meteor=2", "lesson.tries=1", "boost.unlock=0", "shield.unlock=0")
    player = play("meteors", *(f"meteors.{each}" for each in numbers))
    coming = meteor(player)
    assert coming.warning == 2 and player.do(coming.wrong).said == ["meteors.drill.move_on"]
    player.do("double")
    player.until("meteors.shield.lesson")
    assert player.look()["seconds"] == 0 and "meteors.boost.lesson" in player.heard.said


def test_a_skip_is_remembered_by_a_player_who_leaves_at_once(play, player):
    player.do("double")
    assert play("meteors").heard.said[-1] == "meteors.entry.prompt"


@pytest.mark.parametrize("moment", ["meteors.drill.towards", "meteors.incoming.right", "meteors.teach.down"])
def test_the_pause_menu_skips_the_drill(player, moment):
    player.until(moment)
    player.do("menu")
    assert player.choose("Skip the lesson").said[-1] == "meteors.drill.skipped"
    assert "meteors.alarm" not in player.do("listen").sounds and player.look()["phase"] == "play"


def test_the_pause_menu_skips_a_lesson_in_flight(player):
    player.do("double")
    player.until("meteors.boost.lesson")
    player.do("menu")
    assert player.choose("Skip the lesson").said[-1] == "meteors.flight.later"
    assert "meteors.boost" in player.do("listen", "tap").sounds


def test_the_training_shield_is_told_from_the_players_own(player):
    player.do("double")
    explained = player.until("meteors.explain")
    assert explained["text"].startswith("The training shield")
    assert "Your own shield is still locked." in player.do("status", "listen").texts


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_an_explanation_is_over_before_the_next_meteor(play, lang):
    player = play(
        "meteors", "tutorials=false", "meteors.lesson.explanations=99", "meteors.training=200", lang=lang
    )
    heard = player.do("wait 190")
    assert len(set(heard.starting("meteors.explain").said)) == 4
    for said in heard.starting("meteors.explain"):
        assert not any(0 < each.t - said["t"] < said["seconds"] for each in incoming(heard)), said


@pytest.mark.parametrize(("mode", "promised"), [("classic", True), ("daily", False)])
def test_the_training_shield_is_promised_only_where_there_is_one(play, mode, promised):
    heard = play("meteors", mode=mode).do("wait 1", "double", "wait 5")
    assert any("training shield" in text for text in heard.texts) == promised
