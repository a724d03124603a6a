import datetime
import json

import pytest

from tests.games.meteors.pilots import (
    STRAIGHT_IN,
    UNTRAINED,
    choose_mode,
    crash,
    deflect,
    fly_by_ear,
    incoming,
    meteor,
)

RECORD = "common.result.record"


def records(player):
    """What the list of modes says of Classic, Quick, Ace and Daily."""
    heard = player.do("right", "listen", *["down", "listen"] * 3)
    return [text.split(",")[0] for text in heard.texts if text.startswith(("Your record", "No record"))]


@pytest.mark.parametrize(("count", "grade"), [(1, "poor"), (15, "fair"), (40, "good"), (80, "great")])
def test_the_result_is_graded_and_exact(play, count, grade):
    player = play("meteors", *UNTRAINED)
    deflect(player, count)
    heard = crash(player)
    verdict, (minutes, seconds) = heard.of("say")[0], divmod(int(player.look()["seconds"]), 60)
    assert verdict["id"].startswith(f"meteors.result.{grade}") and f" {count} meteor" in verdict["text"]
    assert all(
        f" {n} {unit}" in verdict["text"] for n, unit in ((minutes, "minute"), (seconds, "second")) if n
    )
    assert "common.result.practice" in heard.said and RECORD not in heard.said


def test_at_the_result_tap_skips_then_flies_afresh_and_down_leaves(fly):
    player = fly("Quick")
    deflect(player, 2)
    player.do("double")
    player.until("meteors.result")
    player.do("tap", "down", "wait 0.8", "tap")
    assert player.look()["phase"] == "result" and player.director.ready
    player.do("tap")
    assert player.look().items() >= {"phase": "play", "lives": 3, "dodged": 0, "mode": "quick"}.items()
    assert player.look()["seconds"] < 0.01 and meteor(player).warning == 4
    crash(player)
    player.do("down")
    assert player.look()["game"] == "lobby"


def test_a_record_is_announced_in_flight_and_at_the_result(fly):
    player = fly("Quick")
    deflect(player, 2)
    assert RECORD in crash(player).said
    player.do("tap")
    deflect(player, 2)
    assert "meteors.flight.record" not in player.heard.said
    deflect(player, 1)
    assert "meteors.flight.record" in player.heard.said and RECORD in crash(player).said
    player.do("tap")
    assert crash(player).starting("meteors.result.best").texts[0].startswith("Your record is 3 meteors")


def test_each_mode_keeps_its_record_though_the_window_closes_in_flight(fly, play):
    for count, mode in enumerate(("Classic", "Quick", "Ace", "Daily"), 2):
        deflect(fly(mode), count)
    assert records(play("meteors")) == [f"Your record is {n} meteors" for n in (2, 3, 4, 5)]
    assert records(play("meteors", date="2026-03-15"))[3] == "No record yet."


@pytest.mark.parametrize("setting", ["game.speed=0.5", "meteors.callouts=false"])
def test_a_slowed_or_uncalled_flight_has_a_record_of_its_own(fly, play, setting):
    player = fly("Classic", setting)
    deflect(player, 2)
    assert bool(player.heard.starting("meteors.shout")) == ("speed" in setting)
    assert records(play("meteors"))[0] == "No record yet."
    assert records(play("meteors", setting))[0] == "Your record is 2 meteors"


def test_a_flight_slowed_for_a_while_is_filed_as_slow(fly, play):
    player = fly("Classic")
    for speed in (0.5, 1.0):
        player.do("menu")
        player.director.session.settings.change("game.speed", speed)
        player.do("double")
        assert deflect(player, 1)[0].warning == 4 / speed
    assert records(play("meteors"))[0] == "No record yet."
    assert records(play("meteors", "game.speed=0.5"))[0] == "Your record is 2 meteors"


def test_ace_has_no_training_shouts_or_pausing_by_down_and_overlaps(fly):
    player = fly("Ace")
    player.do("wait 1", "down", "wait 5.6")
    first, second = incoming(player.heard)
    assert second.t < first.t + first.warning and second.side != first.side
    assert (player.look()["phase"], player.look()["lives"]) == ("play", 2)
    assert not player.heard.starting("meteors.shout")
    first, second = incoming(fly("Ace", "meteors.gap.overlap=0.3").do("wait 4"))
    assert second.t - first.t == pytest.approx(1.2)


def test_a_daily_flight_follows_the_date_whatever_the_seed_or_pauses(fly):
    def sides(player):
        return [each.side for each in deflect(player, 12)]

    today, paused = sides(fly("Daily")), fly("Daily", seed=9)
    paused.do("menu", "double")
    deflect(paused, 3)
    assert sides(paused) == today != sides(fly("Daily", date="2026-03-15"))


def test_a_daily_flight_past_midnight_belongs_to_the_day_it_began(fly):
    player = fly("Daily")
    fly_by_ear(player, 10)
    player.director.session.today = lambda: datetime.date(2026, 3, 15)
    assert RECORD in crash(player).said
    assert records(player)[3] == "No record yet."


@pytest.mark.parametrize(
    "data",
    [
        {"flights": -4},
        {"flights": 1, "records": {"classic": {"dodged": -1, "seconds": 1e300}}},
        {
            "flights": 1,
            "records": {"classic": {"dodged": 10**6, "seconds": 1e7}, "gone": {"dodged": 1, "seconds": 1}},
        },
        [],
    ],
)
def test_a_nonsense_save_still_opens(play, tmp_path, data):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "meteors.json").write_text(json.dumps({"format": 1, "data": data}))
    player = play("meteors", STRAIGHT_IN)
    assert crash(player).starting("meteors.result")
    choose_mode(player, "Classic")
    assert player.look()["phase"] == "play"
