from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.games.match3 import board as boards
from game.games.match3 import rules
from game.games.match3.board import CELLS
from game.games.match3.rules import Level
from game.games.match3.save import Inventory
from tests.games.match3.playing import ONE_MOVE, STUCK, TUNING, board_with

randoms = st.integers(0, 2**32).map(Random)
levels = st.integers(1, 60)
PAIRS = [(a, b) for a in CELLS for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in CELLS]


def has_run(board):
    """Written apart from the game's own search."""
    rows = [board[n : n + 9] for n in range(0, 81, 9)]
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return any(animal * 3 in line for line in lines for animal in "012345")


def good_pairs(board):
    free = [pair for pair in PAIRS if all(board[boards.index(cell)] != "#" for cell in pair)]
    return [pair for pair in free if has_run(boards.swapped(board, *pair))]


def stones(board):
    return [at for at, piece in enumerate(board) if piece == "#"]


def test_targets_and_moves_follow_the_formulas():
    for level in range(1, 300):
        assert rules.target(TUNING, level) == min(8000, round(80 * 1.10 ** (level - 1)))
        assert rules.moves(TUNING, level) == max(12, 20 - (level - 1) // 3)
    assert rules.target(TUNING, 10**9) == 8000


@pytest.mark.parametrize("level", [1, 2, 5, 30])
def test_stones_are_uniform_up_to_the_limit(level):
    random, most = Random(level), min(level - 1, 8)
    counts = Counter(Level.deal(TUNING, level, random).stones for _ in range(60 * (most + 1)))
    assert sorted(counts) == list(range(most + 1)) and all(35 < n < 85 for n in counts.values())


@given(levels, randoms)
def test_a_new_board_is_whole_at_rest_and_has_every_swap_listed(number, random):
    board = Level.deal(TUNING, number, random).board
    assert len(board) == 81 and set(board) - {"#"} == set("012345" if number >= 6 else "01234")
    assert not has_run(board)
    assert sorted(tuple(sorted(swap[:2])) for swap in boards.swaps(board)) == sorted(good_pairs(board)) != []


@given(levels, randoms)
def test_play_keeps_the_invariants_and_scores_by_the_table(number, random):
    level = Level.deal(TUNING, number, random)
    fixed = stones(level.board)
    while level.moves and (swaps := boards.swaps(level.board)):
        swap, score, moves = random.choice(swaps), level.score, level.moves
        waves = level.swap(TUNING, swap.start, swap.end, random)
        lengths = [len(run.cells) for wave in waves for run in wave.runs]
        assert level.score - score == sum({3: 10, 4: 20}.get(n, 40) for n in lengths) + 5 * (len(waves) - 1)
        assert sorted(waves[0].runs) == sorted(swap.runs) and level.moves == moves - 1
        assert len(level.board) == 81 and set(level.board) <= set(rules.animals(TUNING, number) + "#")
        assert not has_run(level.board) and stones(level.board) == fixed


@given(randoms, st.sets(st.sampled_from(CELLS), min_size=1))
def test_animals_fall_past_stones_in_their_order(random, gone):
    before = boards.deal(8, "01234", random)
    gone = {cell for cell in gone if before[boards.index(cell)] != "#"}
    after, _ = boards.collapse(before, gone, "5", random)
    assert stones(after) == stones(before)
    for column in range(9):
        kept = "".join(piece for row, piece in enumerate(before[column::9]) if (row, column) not in gone)
        assert after[column::9].replace("#", "") == "5" * (9 - len(kept)) + kept.replace("#", "")


@pytest.mark.parametrize(
    ("frogs", "runs", "points"),
    [
        ([(3, 3), (3, 5)], 1, 10),
        ([(3, 2), (3, 3), (3, 5)], 1, 20),
        ([(3, 2), (3, 3), (3, 5), (3, 6)], 1, 40),
        ([(3, 2), (3, 3), (1, 4), (2, 4)], 2, 20),  # an L
        ([(3, 3), (3, 5), (1, 4), (2, 4)], 2, 20),  # a T
    ],
)
def test_runs_cleared_together_add_up(frogs, runs, points):
    first = Level(1, board_with(frog=[(4, 4), *frogs]), 5).swap(TUNING, (4, 4), (3, 4), Random(0))[0]
    assert (len(first.runs), first.points) == (runs, points)


@pytest.mark.parametrize("other", [(4, 3), (4, 5), (3, 3), (4, 4)])
def test_any_other_swap_changes_nothing(other):
    level = Level(1, ONE_MOVE, 5)
    assert level.swap(TUNING, (4, 4), other, Random(0)) == [] and level == Level(1, ONE_MOVE, 5)


def test_the_target_comes_before_the_moves_and_they_before_a_shuffle():
    outcomes = [Level(1, STUCK, moves, score).outcome(TUNING) for moves, score in ((0, 80), (0, 79), (1, 79))]
    assert outcomes == ["won", "lost", "stuck"]


@given(randoms, st.booleans())
def test_a_shuffle_keeps_the_pieces_and_leaves_a_move(random, stones_too):
    before = boards.deal(8, "012345", random)
    after = boards.shuffled(before, "012345", random, stones_too)
    assert sorted(after) == sorted(before) and not has_run(after) and good_pairs(after)
    assert (stones(after) != stones(before)) == stones_too


def test_animals_that_no_shuffle_can_arrange_are_dealt_again():
    after = boards.shuffled("#" + "0" * 80, "01234", Random(0))
    assert not has_run(after) and good_pairs(after) and stones(after) == [0]


@given(st.lists(st.sampled_from([1, 1, 1, 1, 1, 0, 2, 30]), min_size=10, max_size=60))
def test_check_in_across_midnights_and_gaps(steps):
    pouch, today, paid, boosts = Inventory(), date(2027, 12, 27), [], 0
    for step in steps:
        today += timedelta(step)
        new = today not in paid
        assert pouch.check_in(today, TUNING.check_in) == new
        paid += [today] * new
        streak = next(n for n in range(99) if today - timedelta(n) not in paid)
        boosts += new and streak in (3, 7)
        assert (pouch.shuffles, pouch.streak, pouch.boosts) == (3 * len(paid), streak, boosts)
