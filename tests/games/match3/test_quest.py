"""The Quest, through the actions that a player has."""

from random import Random

import pytest

from game.core.base.actions import GESTURES, Action
from game.core.content.phrases import line
from game.core.kit import grid
from game.games.match3.quest import forecast
from game.games.match3.quest.rules import Game
from game.games.match3.quest.script import DAILIES
from tests.games.match3 import questers
from tests.games.match3.playing import board_with, plant_quest
from tests.games.match3.questers import Listener, level_of
from tests.games.match3.test_quest_rules import game_with
from tests.test_each_device import Switch

STRAIGHT_IN, FOCUS = "tutorials=false", "match3.focus=true"
# For level 13, which is six wide. Chicks make three, far from the stones; frogs make four, beside two.
ROWS = ("00.0", "#+0", "", "", "...1", "....11")


def staged(number, *rows, **changes):
    """A game of that level in progress, with these rows at the top of its board."""
    level = level_of(number)
    game, drawn = Game.deal(level, number, "seed"), game_with(*rows)[1].board
    game.board = "".join(" " if old == " " else new for old, new in zip(level.frame, drawn, strict=True))
    for name, value in changes.items():
        setattr(game, name, value)
    return game


def tour(player):
    """Each swap's sounds and words."""
    swaps = []
    while "ui.edge" not in (heard := player.do("next", "listen")).sounds:
        swaps.append(heard)
    return {swap.texts[0]: swap for swap in swaps}


def find(player, beginning):
    assert any(player.do("next", "listen").texts[0].startswith(beginning) for _ in range(40)), beginning


def play_swap(player, beginning):
    find(player, beginning)
    return player.do("tap", "listen")


def test_a_level_opens_with_its_name_goal_and_moves(play):
    player = play("match3", STRAIGHT_IN, level=17)
    player.do("listen")
    moves = level_of(17).moves
    assert player.heard.texts == [
        "Practice: nothing is saved.",
        "level 17, frog island",
        f"break 4 stones, gather 24 frogs, in {moves} moves",
    ]
    view = player.look()
    assert (view["mode"], view["level"], view["stars"], view["phase"]) == ("quest", 17, None, "play")
    assert view["goals"] == {"stone": 4, "frog": 24} and view["board"][0].startswith("  ")


def test_a_swap_is_a_figure_within_a_second_and_then_words(quest):
    swaps = tour(quest(13, game=staged(13, *ROWS)))
    best = swaps["break one stone, crack 1, make a hawk, 4 frogs"]
    assert best.sounds == ["match3.frog", "match3.prize", "match3.step", "match3.hawk"]
    assert best.of("sound")[-1]["t"] < best.of("say")[0]["t"] < best[0]["t"] + 0.6
    assert swaps["3 chicks"].sounds == ["match3.chick"]


def test_a_chain_is_told_in_classic_too(turns):
    heard = turns(board=board_with(frog=[(3, 3), (3, 5), (4, 4)], fox=[(2, 3), (3, 1), (3, 2)])).do(
        "next", "listen"
    )
    assert heard.texts == ["3 frogs, chain"] and heard.sounds == ["match3.frog", "match3.chain"]


def test_the_list_can_be_cut_to_the_swaps_that_matter_and_stays_so(quest, play):
    player = quest(13, game=staged(13, *ROWS))
    every = tour(player)
    assert player.do("double", "double").texts[-1] == "Goal swaps only"
    assert set(tour(player)) == {said for said in every if "stone" in said} != set(every)
    assert play("match3").director.session.settings["match3.focus"]


def test_with_nothing_for_the_goal_the_short_list_says_so_and_has_the_rest(quest):
    player = quest(13, FOCUS, game=staged(13, "#", "", "", "", "...1", "....11"))
    assert player.do("next", "listen").texts == ["none for the goal, 3 chicks"]


def test_the_goals_are_heard_from_their_places(quest):
    player = quest(13, game=staged(13, "#", "", "", "", "...1", "+...11"))
    heard = player.do("survey", "listen")
    assert [(each["id"], each["at"]) for each in heard.of("sound")] == [
        ("match3.stone", pytest.approx(grid.place((0, 0), 6), abs=1e-3)),
        ("match3.cracked", pytest.approx(grid.place((5, 0), 6), abs=1e-3)),
    ]
    assert heard.texts == ["stone: row 1, column 1, row 6, column 1"]


def test_a_special_calls_from_its_place_and_travels_when_it_goes_off(quest):
    player = quest(13, game=staged(13, *ROWS))
    heard = play_swap(player, "break one stone, crack 1, make")
    assert "3 stones to go" in heard.texts[0]
    board = player.look()["board"]
    cell = next((row, text.index("-")) for row, text in enumerate(board) if "-" in text)
    assert heard.starting("match3.hawk")[-1]["at"] == pytest.approx(grid.place(cell, 6), abs=1e-3)
    path = play_swap(player, "hawk").starting("match3.blast.hawk")[0]["path"]
    assert path[0]["at"][0] < -1.5 and path[-1]["at"][0] > 1.5


@pytest.mark.parametrize(
    "commands", [["point cell:2,2", "left"], ["point cell:2,2:down"], ["point cell:2,1:right"]]
)
def test_a_special_is_set_off_by_hand_in_any_direction(quest, commands):
    player = quest(13, game=staged(13, "#", "", ".#|"))
    assert "match3.blast.squirrel" in player.do(*commands, "listen").sounds


def test_a_leaf_is_heard_under_its_animal_even_with_names_off(quest):
    assert quest(18).do("up", "listen").texts[0].endswith(", on a leaf")
    heard = quest(18, "match3.names=false").do("up", "listen")
    assert heard.sounds[1:] == ["match3.leaf"] and not heard.texts


def test_the_vine_is_always_heard_to_spread_and_twice_said_to(quest):
    player = quest(39)
    for _ in range(8):
        player.do("next", "tap", "listen")
    assert len(player.heard.starting("match3.spread")) > 2
    assert sum("the vine spreads" in text for text in player.heard.texts) == 2


def test_what_is_fixed_refuses_and_costs_nothing(quest):
    player = quest(13, game=staged(13, "#cv", "", "..-"))
    for column, said in enumerate(("stone", "fixed", "fixed")):
        assert player.do(f"point cell:0,{column}:down").said == [f"match3.move.{said}"]
    assert player.look()["moves"] == level_of(13).moves


@pytest.mark.parametrize(("hints", "stars"), [(0, 3), (1, 3), (2, 2), (5, 2)])
def test_a_hint_costs_one_star_after_a_warning(quest, hints, stars):
    player = quest(13, game=staged(13, *ROWS, wanted={"stone": 1}))
    heard = player.do(*["hint", "listen"] * hints)
    assert heard.said[:1] == ["quest.news.hint"][:hints]
    assert (hints > 1) == any("wins the level" in text for text in heard.texts)
    play_swap(player, "wins")
    assert player.look()["stars"] == stars


def test_a_failure_says_why_and_the_third_offers_help(quest):
    player = quest(13, game=staged(13, *ROWS, moves=1, idle=2))
    assert play_swap(player, "3 chicks").texts[:2] == [
        "Out of moves, and 4 stones short.",
        "3 times, you passed over a swap for the goal.",
    ]
    assert player.look()["stars"] == 0
    for _ in range(2):
        player.do("tap", "listen")
        player.director.game.scene.game.moves = 1
        player.do("next", "tap", "listen")
    assert "quest.news.helped" in player.do("up", "listen").said
    assert player.look()["moves"] == level_of(13).moves + 5
    assert "match3.move.confirm" in player.do("hint", "listen").said


def test_the_rival_thinks_moves_and_can_win(quest):
    player = quest(12)
    heard = player.do("next", "tap", "listen")
    thought = heard.sounds.index("match3.magpie")
    assert "match3.clear" in heard.sounds[:thought] and "match3.clear" in heard.sounds[thought:]
    assert heard.texts[-1].startswith("you ") and "magpie" in heard.texts[-1]
    assert player.look()["moves"] == level_of(12).moves - 1
    player = quest(12, game=staged(12, "11.", "..1", theirs=1, rivals_turn=True))
    assert "The magpie got there first. You were 24 chicks short." in player.heard.texts


@pytest.mark.parametrize("number", [12, 47, 59])
@pytest.mark.parametrize("seconds", [0.01, 30])
def test_leaving_at_any_moment_loses_nothing(quest, play, number, seconds):
    stayed = quest(number)
    stayed.do("next", "tap", "listen")
    view = stayed.look()
    quest(number).do("next", "tap", f"wait {seconds}")
    back = play("match3", seed=9)
    assert back.heard.texts[0].startswith(f"level {number}") and "continue" in back.heard.texts[0]
    back.do("tap", "listen")
    assert all(back.look()[key] == view[key] for key in ("board", "goals", "moves", "rival", "score"))


def test_a_win_is_kept_even_if_its_cascade_is_never_heard(quest, play):
    player = quest(13, FOCUS, game=staged(13, *ROWS, wanted={"stone": 1}))
    find(player, "wins")
    player.do("tap")
    assert play("match3", STRAIGHT_IN).look()["level"] == 14


def test_another_level_can_be_visited_and_this_one_waits(quest, play):
    player = quest(13, game=staged(13, *ROWS, made=1))
    board = player.look()["board"]
    player.do("double")
    player.choose("Level list")
    player.choose("level 2,")
    assert player.look()["level"] == 2
    assert play("match3", STRAIGHT_IN, level=13).look()["board"] == board


@pytest.mark.parametrize(
    "damage", [{"board": "0" * 81}, {"wanted": {"fox": 1}}, {"moves": 0}, {"rivals_turn": True}]
)
def test_a_saved_game_that_cannot_go_on_is_dealt_again(quest, damage):
    view = quest(13, game=staged(13, *ROWS, **damage)).look()
    assert (view["goals"], view["moves"]) == ({"stone": 4}, level_of(13).moves)


def test_each_new_thing_is_heard_alone_then_named_and_only_once(play, tmp_path):
    plant_quest(tmp_path, 25)
    player = play("match3")
    heard = player.do("tap", "listen")
    for name in ("hawk", "hive", "acorn"):
        sound, said = heard.starting(f"match3.{name}")[0], heard.starting(f"match3.piece.{name}")[0]
        assert heard[heard.index(sound) + 1] == said and f"quest.meet.{name}" in heard.said
    assert not play("match3").do("tap", "listen").starting("quest.meet")


def test_classics_lesson_waits_for_classic(play):
    for mode in ("daily", "quest", "daily"):
        player = play("match3", mode=mode)
        player.do("listen", "tap", "listen")
        assert player.look()["phase"] == "play" and not player.heard.starting("match3.lesson")
    assert play("match3", mode="classic").do("tap", "listen").starting("match3.lesson")


def test_the_daily_level_is_the_days_and_keeps_a_record(play):
    def daily(day, seed):
        return play("match3", STRAIGHT_IN, FOCUS, mode="daily", date=day, seed=seed)

    boards = [
        daily(day, seed).look()["board"]
        for day, seed in (("2026-03-15", 1), ("2026-03-14", 2), ("2026-03-14", 3))
    ]
    assert boards[0] != boards[1] == boards[2] and len(set(DAILIES)) == 40
    assert "ui.invalid" in daily("2026-03-14", 1).do("point shuffle").sounds
    won = next(each for day in range(10, 20) if (each := Listener(daily(f"2026-03-{day}", 1)).play()).won)
    assert "common.result.record" in won.player.heard.said


@pytest.mark.parametrize("number", [8, 24, 43, 59])
def test_the_listener_plays_the_same_game_through_its_ears_as_on_the_rules(quest, number):
    player = quest(number, FOCUS, "audio.mono=true", game=Game.deal(level_of(number), number, "7"))
    listener, game = Listener(player).play(), questers.played(questers.listener, number, 7)
    assert player.director.game.scene.game.board == game.board and len(listener.seconds) == game.made


def test_no_tick_weighs_more_than_one_swap_and_no_key_weighs_any(quest, monkeypatch):
    player, ticks = quest(52, FOCUS), []
    real = forecast.forecast

    def counted(*arguments):
        ticks.append(player.director.now)
        return real(*arguments)

    monkeypatch.setattr("game.games.match3.quest.rules.forecast", counted)
    for _ in range(5):
        before = len(ticks)
        player.do("next", "next")
        assert len(ticks) == before
        player.do("tap", "listen")
    assert len(set(ticks)) == len(ticks) > 30


def test_one_switch_wins_a_level(quest):
    player = quest(1, FOCUS)
    hand = Switch(player)
    for _ in range(level_of(1).moves):
        if player.look()["phase"] == "play":
            hand.do("next", "tap")
    assert player.look()["stars"] > 0


def test_in_text_each_swap_has_its_place_and_the_rivals_move_is_told(quest):
    player = quest(12)
    player.director.session.input.device = "text"
    assert "swap " in player.do("next", "listen").texts[0]
    rival, score = player.do("tap", "listen").texts[-2:]
    assert rival.startswith("magpie, ") and "row " in rival and score.startswith("you ")


def test_a_score_in_chinese_has_the_bare_two(quest):
    said = quest(12, lang="zh").director.session.book.utter(line("quest.rival.score", yours=2, theirs=2))
    second = quest(2, lang="zh").director.session.book.utter(line("match3.level.number", n=2))
    assert said.clips[0] == said.clips[2] == second.clips[1]


def test_each_part_has_its_own_music_and_ambience(quest):
    heard = [quest(number).heard for number in range(1, 61, 12)]
    assert len({each.of("music")[-1]["id"] for each in heard}) == len({each.sounds[0] for each in heard}) == 5


@pytest.mark.parametrize(("lang", "number"), [("zh", 47), ("en", 60), ("en", 35)])
def test_random_play_is_always_answered_and_every_word_has_a_clip(quest, lang, number):
    player, random = quest(number, lang=lang), Random(number)
    keys = [
        *GESTURES,
        "tap",
        "tap",
        "next",
        "next",
        "next",
        "scan",
        "survey",
        "hint",
        "previous",
        "status",
        "help",
        "repeat",
    ]
    for _ in range(900):
        cell = f"point cell:{random.randrange(9)},{random.randrange(9)}"
        command = random.choice([*keys, cell, f"{cell}:{random.choice(list(grid.STEPS))}"])
        if command != Action.DOWN or player.look()["phase"] == "play":
            assert player.do(command).sounds, command
            player.do(f"wait {random.choice([0, 0.1, 0.5, 3])}")
    book = player.director.session.book
    assert all(book.utter(speech).clips for speech in player.director.session.history)
    assert all(book.utter(sample.label).clips for sample in player.director.game.scene.glossary())
