"""Speech under a player's hands. Blind Flight's drill is a convenient stretch of narration."""

import pytest

from game.core.content.phrases import joined, line
from tests.player import CARDS


def test_a_tap_skips_one_sentence_and_stops_its_sound(play):
    player = play("meteors")
    first = player.heard.of("say")[0]
    heard = player.do("tap")
    assert [event["handle"] for event in heard.of("stop")] == [first["handle"]]
    assert len(heard.said) == 1
    assert heard.said != [first["id"]]


@pytest.mark.parametrize("key", ["tap", "hurry"])
def test_holding_hurries_the_sentence_without_skipping_it(play, key):
    player = play("meteors")
    first = player.until("meteors.drill.towards")
    heard = player.do(f"press {key}", "wait 0.5")
    assert [(e["handle"], e["rate"] > 2) for e in heard.of("pace")] == [(first["handle"], True)]
    heard = player.do(f"release {key}")
    assert [event["rate"] for event in heard.of("pace")] == [1]
    assert not heard.of("stop", "say")
    assert 0.5 < player.until("common.lesson.skip")["t"] - first["t"] < first["seconds"] - 0.25


def test_a_tap_does_not_skip_a_sentence_that_began_while_it_was_down(play):
    player = play("meteors")
    seconds = player.heard.of("say")[0]["seconds"]
    heard = player.do(f"wait {seconds - 0.05}", "press tap", "wait 0.1", "release tap")
    assert len(heard.said) == 1
    assert not heard.of("stop")


@pytest.mark.parametrize("rate", [0.75, 3])
def test_the_speech_rate_scales_every_line(play, rate):
    usual = play().heard.of("say")[0]["seconds"]
    assert play(None, f"speech.rate={rate}").heard.of("say")[0]["seconds"] == pytest.approx(
        usual / rate, abs=0.002
    )


def test_repeat_says_the_last_thing_again_and_changes_nothing(play):
    player = play()
    said = player.do("tap", "listen").texts
    assert player.do("repeat", "listen").texts == said
    assert player.do("tap").texts[0].endswith(f"3 of {CARDS}")


def test_repeat_just_after_a_sentence_has_ended_goes_back_to_it(play):
    player = play("meteors")
    first = player.heard.said[0]
    second = player.until("meteors.drill")["id"]
    assert player.do("repeat", "wait 20").said[:2] == [first, second]


@pytest.mark.parametrize("action", ["help", "repeat", "status"])
def test_an_aside_stops_the_clock_and_swallows_no_key(play, action):
    player = play("meteors", "tutorials=false")
    side = player.until("meteors.incoming")["id"].rpartition(".")[2]
    assert player.do(action, "wait 0.1").said
    before = player.look()["seconds"]
    player.do("wait 0.3")
    assert player.look()["seconds"] == before
    player.do(side)
    assert player.look()["dodged"] == 1


def test_a_silence_is_broken_by_the_options_less_and_less_often(play):
    player = play()
    player.do("listen")
    start = player.now
    times = [event["t"] - start for event in player.do("wait 200").starting("lobby.games.how")]
    assert 12 <= times[0] < 20
    assert times[1] - times[0] < times[2] - times[1] < 70


def test_the_stop_key_silences_a_menu(play):
    player = play()
    heard = player.do("hush", "wait 10")
    assert heard.of("stop")
    assert not heard.said


def test_the_stop_key_holds_narration_until_the_next_press(play):
    player = play("meteors")
    first = player.heard.said[0]
    assert not player.do("hush", "wait 10").said
    assert player.do("wait 10").said == ["common.speech.held"]
    assert player.do("tap").said == [first]


def test_the_history_steps_back_through_the_last_hundred_lines(play):
    player = play()
    said = player.do(*["tap"] * 130).texts
    texts = player.do("history", "listen").texts[1:] + player.do(*["down"] * 100).texts
    assert texts[:100] == said[::-1][:100]
    assert texts[100] == texts[0]
    player.do("menu")
    assert player.look()["game"] == "lobby"


def test_a_queued_line_waits_its_turn_and_both_reach_the_history(play):
    player = play("meteors")
    stage = player.director.game
    stage.narrator.hush()
    stage.narrate("common.help.keys")
    stage.narrate("common.result.record")
    first, (second,) = player.heard.of("say")[-1], player.do("wait 12").starting("common.result.record")
    assert second["t"] == pytest.approx(first["t"] + first["seconds"], abs=0.003)
    assert {"common.help.keys", "common.result.record"} <= set(player.director.session.history)


def test_each_gesture_has_a_sound_and_a_rumble_of_its_own(play):
    player = play()
    for gesture in ("tap", "left", "right", "up", "down", "double"):
        heard = player.do(gesture)
        assert (heard.sounds[0], heard.of("rumble")[0]["id"]) == (f"ui.{gesture}", gesture)
    heard = player.do("scan")
    assert (heard.sounds, heard.of("rumble")[0]["id"]) == (["ui.invalid"], "invalid")


def test_losing_focus_pauses_lets_go_of_keys_and_the_return_is_announced(play):
    player = play("meteors", "tutorials=false")
    player.until("meteors.incoming")
    player.do("press hurry", "pause")
    paused = player.look()
    assert paused["phase"] == "menu"
    assert len(player.do("wait 300").said) <= 1  # no reminders to a player who is elsewhere
    assert player.look() | {"t": 0} == paused | {"t": 0}
    (welcome,) = player.do("focus").of("say")
    assert welcome["id"] == "common.pause.back"
    assert welcome["seconds"] == pytest.approx(
        player.director.session.book.utter(welcome["id"]).seconds, abs=0.001
    )


def test_the_picture_changes_no_outcome(play):
    def run(*keys):
        player = play("meteors", "tutorials=false")
        heard = player.do("wait 5", *(f"press {key}" for key in keys), "wait 100")
        return [(event["t"], event["id"]) for event in heard.starting("meteors.incoming")], player.look()

    assert run("picture") == run()


def test_the_history_key_closes_the_history_that_it_opened(play):
    player = play("fu")
    player.do(*["history"] * 5, "menu")
    assert player.look()["phase"] == "play"


def test_a_tap_of_the_hurry_key_stops_speech(play):
    player = play()
    heard = player.do("wait 0.5", "press hurry", "wait 0.1", "release hurry", "wait 8")
    assert heard.of("stop") and not heard.said


@pytest.mark.parametrize("game", [None, "meteors", "fu", "match3"])
def test_in_the_background_the_game_is_silent_and_deaf(play, game):
    player = play(game, "tutorials=false", "speech.reader=true")
    player.do("wait 4", "pause")
    assert not any(each["id"] for each in player.heard.of("music")[-1:])
    paused = player.look()
    assert not player.do("device gamepad", "double", "tap", "menu", "wait 100").of("say", "sound", "music")
    assert player.look() | {"t": 0} == paused | {"t": 0}
    assert player.do("focus").said


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_sentence_pauses_at_its_commas_and_at_no_other_join(play, lang):
    book = play(lang=lang).director.session.book
    assert book.utter(line("lobby.games.count", n=121)).breaks == ()
    assert book.utter(joined("common.answer.yes", 20, "common.answer.no")).breaks == (1, 2)
