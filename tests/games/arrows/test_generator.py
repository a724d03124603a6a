from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import assets
from game.core.base.files import read_toml
from game.games.arrows import rules
from game.games.arrows.generator import generate
from game.games.arrows.tuning import Recipe, Tuning
from tests.games.arrows.bots import waves

TUNING = read_toml(assets.CONFIG / "games" / "arrows.toml", Tuning)


@pytest.mark.parametrize("recipe", TUNING.generated)
def test_classic_boards_follow_their_recipe(recipe):
    """tests/bench/arrows.py does this for 10,000 seeds."""
    boards = [generate(recipe, Random(seed)) for seed in range(200)]
    for found in map(waves, boards):
        assert len(found) == recipe.waves >= 4
        assert len(found[0]) <= recipe.free
        assert sum(map(len, found)) == recipe.arrows
    assert len(set(boards)) > 150


def test_classic_gets_harder():
    levels = [(len(rules.arrows(board)), len(waves(board))) for board in TUNING.authored]
    levels += [(recipe.arrows, recipe.waves) for recipe in TUNING.generated]
    assert len(levels) == 7
    assert all(a[0] < b[0] and a[1] <= b[1] for a, b in pairwise(levels))


def test_endless_grows_and_deepens():
    boards = [generate(TUNING.endless.recipe(level), Random(level)) for level in (1, 4, 7, 11, 17)]
    assert [len(board) for board in boards] == [4, 5, 7, 9, 9]
    assert all(len(waves(a)) < len(waves(b)) for a, b in pairwise(boards))


@given(st.integers(2, 9), st.data())
def test_even_an_impossible_recipe_gives_a_solvable_board(size, data):
    arrows = data.draw(st.integers(1, size * size))
    recipe = Recipe(size, arrows, data.draw(st.integers(1, arrows)), data.draw(st.integers(1, 9)))
    assert sum(map(len, waves(generate(recipe, Random(arrows))))) == arrows


@given(st.lists(st.text("^v<>...", min_size=4, max_size=4), min_size=4, max_size=4))
def test_the_solvers_agree_on_any_board(board):
    found = waves(board)
    expected = None if found is None else (len(found), len(found[0]) if found else 0)
    assert rules.difficulty(tuple(board)) == expected


@pytest.mark.parametrize("board", [(">.<", "...", "..."), (">v", "^<")])
def test_both_solvers_see_a_deadlock(board):
    assert waves(board) is None
    assert rules.difficulty(board) is None
