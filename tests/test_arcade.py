"""What the four games with modes do alike."""

import pytest

from tests.games.arrows.bots import clear
from tests.games.meteors.pilots import deflect, incoming
from tests.games.runner.bot import Bot

STRAIGHT_IN = "tutorials=false"
GAMES = ("meteors", "runner", "match3", "arrows")
CHANGED = {
    "meteors": "meteors.lives=5",
    "runner": "runner.speed=9",
    "match3": "match3.moves.first=99",
    "arrows": "arrows.flight=0.5",
}
LEAVE = ("menu", "down", "double", "listen")

each_game = pytest.mark.parametrize("game", GAMES)


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*.json*")}


def enter(player, mode):
    player.do("listen", "right")
    return player.choose(mode)


@each_game
@pytest.mark.parametrize("skip", ["double", "point double"])
def test_one_key_or_its_button_skips_every_lesson_for_good(play, game, skip):
    player = play(game)
    assert player.look()["phase"] == "tutorial"
    player.do("wait 1", skip, "listen")
    assert player.look()["phase"] == "play"
    assert play(game).look()["phase"] == "menu"


@each_game
@pytest.mark.parametrize("lang", ["zh", "en"])
def test_every_lesson_says_how_to_skip_it(play, game, lang):
    assert play(game, lang=lang).until("common.lesson.skip", limit=30)


def test_so_does_the_lesson_on_lanes(play):
    play("runner").do("double")
    player = play("runner")
    enter(player, "Stream")
    player.until("common.lesson.skip", limit=30)
    player.do("double")
    assert player.look()["phase"] == "play"


@each_game
def test_practice_says_so_and_changes_no_save(play, tmp_path, game):
    player = play(game, STRAIGHT_IN)
    player.do("listen", "next", "tap", "wait 20")
    player.close()
    before = files(tmp_path)
    player = play(game, STRAIGHT_IN, CHANGED[game], date="2026-03-15")
    assert "common.practice.begins" in player.heard.said
    player.do("listen", "point shuffle", "listen", "hint", "tap", "next", "tap", "wait 100", "tap", "wait 5")
    player.close()
    assert files(tmp_path) == before != {}


def test_practice_does_not_spoil_the_real_run_of_arrows(play):
    player = play("arrows", STRAIGHT_IN)
    player.do("double")
    player.choose("Modes")
    player.choose("Endless")
    clear(player)
    play("arrows", STRAIGHT_IN, CHANGED["arrows"]).do("listen", "tap")
    player = play("arrows", STRAIGHT_IN)
    assert "common.result.record" in clear(player).said + player.do("listen").said


@pytest.mark.parametrize(
    ("game", "mode"),
    [("meteors", "Quick"), ("runner", "Daily"), ("match3", "Journey"), ("arrows", "Endless")],
)
def test_a_visit_begins_in_the_last_mode(play, game, mode):
    play(game, STRAIGHT_IN)
    enter(play(game), mode)
    player = play(game)
    assert player.heard.texts[0].startswith(mode)
    player.do("tap")
    assert player.look()["mode"] == mode.lower()


def test_each_visit_in_a_sitting_deals_other_meteors(play):
    player, flights = play("meteors", STRAIGHT_IN), set()
    for _ in range(3):
        flights.add(tuple(each.side for each in incoming(player.do("wait 55"))))
        player.do(*LEAVE, "double")
    assert len(flights) == 3


def test_each_visit_in_a_sitting_deals_another_course(play):
    player, courses = play("runner", STRAIGHT_IN, "runner.lives=9"), set()
    for _ in range(3):
        courses.add(tuple(player.do("wait 16").starting("runner.obstacle").sounds))
        player.do(*LEAVE, "double")
    assert len(courses) == 3


@pytest.mark.parametrize(
    ("game", "set_a_record"),
    [
        ("meteors", lambda player: deflect(player, 2)),
        ("runner", lambda player: player.do("wait 200")),
        ("arrows", clear),
    ],
)
def test_each_day_keeps_its_own_record(play, game, set_a_record):
    play(game, STRAIGHT_IN)
    for day in ("2026-03-14", "2026-03-13"):
        player = play(game, date=day)
        enter(player, "Daily")
        set_a_record(player)

    def standing(day):
        player = play(game, date=day)
        player.do("listen", "right")
        entries = [player.do("down", "listen").texts for _ in range(8)]
        return next(texts[-1] for texts in entries if texts[0].startswith("Daily"))

    assert standing("2026-03-14").startswith("Your") and standing("2026-03-13").startswith("Your")
    assert standing("2026-03-15") == "No record yet."


def test_after_a_lost_run_the_old_best_is_not_told_as_if_it_were_this_one(play):
    Bot(play("runner", STRAIGHT_IN)).play(70)
    said = " ".join(play("runner", STRAIGHT_IN).do("wait 7", "listen").texts)
    assert "Your best is 1500, from a run that finished with 3 lives." in said
