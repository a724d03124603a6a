"""The sixty boards, and the solver and generator behind them."""

import datetime
from functools import cache
from itertools import islice
from random import Random
from statistics import mean

import pytest

from game import assets
from game.core.base.files import read_toml
from game.games.arrows import rules
from game.games.arrows.pieces import KINDS
from game.games.arrows.puzzles.generator import generate
from game.games.arrows.puzzles.level import Level
from game.games.arrows.puzzles.scene import kinds_on
from game.games.arrows.puzzles.script import LEVELS
from game.games.arrows.puzzles.solver import Solver, at_once
from game.games.arrows.tuning import Tuning
from game.studio.puzzles.ideas import IDEAS
from game.studio.puzzles.solution import Solution
from tests.games.arrows import puzzlers
from tests.games.arrows.puzzlers import ROUTINES, by_routine, solve_by_ear

SIXTY = {number: LEVELS.read(number, Level) for number in LEVELS.numbers}
CHAPTERS = [[*SIXTY.values()][start : start + 12] for start in range(0, 60, 12)]
PUZZLES = read_toml(assets.CONFIG / "games" / "arrows.toml", Tuning).puzzles


@pytest.mark.parametrize(("lang", "mono"), [("en", "false"), ("zh", "true")])
def test_a_listener_rebuilds_all_sixty_and_solves_them_at_par(play, lang, mono):
    player = play("arrows", "tutorials=false", f"audio.mono={mono}", lang=lang, mode="puzzles")
    assert len(SIXTY) == 60
    for number, level in SIXTY.items():
        assert solve_by_ear(player) == level.board
        view = player.look()
        assert (view["level"], view["launches"], view["stars"]) == (number, level.par, 3)
        player.do("tap")
    assert player.heard.sounds.count("arrows.finish") == 1 and any(
        "180" in text for text in player.heard.texts
    )


@pytest.mark.parametrize("routine", ROUTINES)
def test_no_routine_earns_three_stars_on_more_than_two_of_the_last_forty(play, routine):
    stars = [
        by_routine(play("arrows", "tutorials=false", mode="puzzles", level=level), routine, Random(level))
        for level in range(21, 61)
    ]
    assert stars.count(3) <= 2


@pytest.mark.parametrize("number", SIXTY)
def test_a_board_has_its_par_its_grade_a_way_to_spoil_it_and_its_idea(number):
    level, idea, solver = SIXTY[number], IDEAS[number - 1], Solver()
    verdict = at_once(solver.solve(level.board))
    assert (verdict.par, verdict.grade, idea.shown_by.__name__) == (level.par, level.grade, level.idea)
    assert 4 <= len(rules.arrows(level.board)) <= 12 and puzzlers.spoiler(level.board)
    assert all(idea.shown_by(Solution(shots)) for shots in solver.solutions(level.board))


def test_each_chapter_adds_one_piece_and_rises_in_grade():
    for count, (kind, levels) in enumerate(zip(KINDS, CHAPTERS, strict=True), 1):
        assert all(
            kind in kinds_on(each.board) and {*kinds_on(each.board)} <= {*islice(KINDS, count)}
            for each in levels
        )
        assert [each.grade for each in levels] == sorted(each.grade for each in levels)
    means = [mean(each.grade for each in levels) for levels in CHAPTERS]
    assert means == sorted(means)


@pytest.mark.parametrize(
    ("rows", "grade", "luck"),
    [
        (">.v ... ...", 1, 1),  # no launch is wrong
        ("U^< ... ...", 2, 1 / 2),  # the spinner waits for one launch
        ("2.. ... >.<", 0, 0),  # no way at all
    ],
)
def test_grade_and_luck_of_boards_that_can_be_worked_out_by_hand(rows, grade, luck):
    verdict = at_once(Solver().solve(tuple(rows.split())))
    assert (verdict.grade, verdict.luck) == (grade, luck)


@pytest.mark.parametrize("seed", range(21))
def test_a_made_board_is_as_the_referee_finds_it(seed):
    @cache
    def chance(board, launches):
        afters = puzzlers.moves(board)
        assert afters == {cell: rules.aim(board, cell).after for cell in rules.free(board)}
        if not afters:
            return not puzzlers.arrows(board) and launches >= 0
        return mean(chance(after, launches - 1) for after in afters.values())

    recipe = PUZZLES.daily(datetime.date.fromordinal(1 + seed))
    _, board, verdict = at_once(generate(recipe, Random(seed), PUZZLES.effort))
    assert len(puzzlers.arrows(board)) == recipe.arrows and len(puzzlers.shortest(board)) == verdict.par
    assert chance(board, verdict.par) == pytest.approx(verdict.luck) and verdict.luck < 0.99


def test_the_order_matters_however_little_effort_is_allowed():
    for seed in range(30):
        assert at_once(generate(PUZZLES.ladder[0], Random(seed), 0)).verdict.luck < 0.99
