"""The Quest's rules: every kind of piece and cell, alone and all together."""

from collections import Counter
from functools import partial
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.games.match3 import board as boards
from game.games.match3.board import ANIMALS, CELLS, FIXED, GAP, NAMES, SPECIALS, Swap
from game.games.match3.quest import waves
from game.games.match3.quest.level import Level
from game.games.match3.quest.rules import Game
from tests.games.match3 import questers
from tests.games.match3.playing import TUNING
from tests.games.match3.questers import LEVELS, level_of, passes

FOUR = ["frog", "chick", "monkey", "elephant"]


def level_with(rows, goals=None, **more):
    data = {"name": ["frog", "hill"], "animals": FOUR, "moves": 12, "stars": [2, 4], "board": rows}
    return msgspec.convert(data | {"goals": goals or {"frog": 99}} | more, Level)


def game_with(*rows, goals=None, **more):
    """A board of seven with these rows at its top. A dot is an animal that makes no run, and never a frog."""
    rows = [row.ljust(7, ".") for row in (*rows, *[""] * (7 - len(rows)))]
    level = level_with(rows, goals, **more)
    game = Game.deal(level, 1, "seed")
    game.board = "".join(
        "2345"[(2 * row + column) % 4] if piece == "." else piece
        for piece, (row, column) in zip(level.frame, CELLS, strict=True)
    )
    return level, game


def move(level, game, a, b):
    return game.play(level, TUNING.quest, boards.swap(game.board, a, b))


def first_wave(*rows, swap, **more):
    return move(*game_with(*rows, **more), *swap).waves[0]


@st.composite
def any_level(draw):
    """Of any size and shape, with every kind of piece, and perhaps a rival."""
    random, size = Random(draw(st.integers(0, 2**32))), draw(st.integers(6, 9))
    cells = [*"#+cvaf-|o* ~~", *random.choices("#+vaf ~", k=random.randrange(size * size // 4))]
    cells += "." * (size * size - len(cells))
    random.shuffle(cells)
    rows = ["".join(cells[start : start + size]) for start in range(0, len(cells), size)]
    goals = draw(
        st.sampled_from([{"acorn": 5, "firefly": 5, "leaf": 2}, {"vine": cells.count("v"), "frog": 60}])
    )
    race = (
        {"goals": {"firefly": 9}, "rival": {"name": "owl", "sees": 2}}
        if draw(st.booleans())
        else {"goals": goals}
    )
    animals = [NAMES[piece] for piece in ANIMALS[: draw(st.integers(4, 6))]]
    return level_with(rows, animals=animals, **race), random


def has_run(board):
    """Written apart from the game's own search."""
    rows = [board.replace("c", "1")[n : n + 9] for n in range(0, 81, 9)]
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return any(animal * 3 in line for line in lines for animal in ANIMALS)


@given(any_level())
def test_play_keeps_the_invariants_and_every_forecast_comes_true(drawn):
    level, random = drawn
    game = Game.deal(level, 1, str(random.random()))
    while game.outcome(level) == "open":
        before, swaps = msgspec.structs.replace(game), boards.swaps(game.board)
        assert game.fits(level) and not has_run(game.board)
        told = game.forecast(level, random.choice(swaps))
        made = game.play(level, TUNING.quest, told.swap)
        gains = sum((Counter({k: len(v) for k, v in wave.gains.items()}) for wave in made.waves), Counter())
        assert all(gains[gain] >= count for gain, count in told.gains.items() if gain != "drop")
        assert sum(len(wave.made) for wave in made.waves) >= len(told.made)
        assert not told.chain or made.waves[1].runs
        assert len(game.board) == 81 and set(game.board) <= set(NAMES) and not has_run(game.board)
        assert boards.where(game.board, GAP) == boards.where(level.frame, GAP)
        assert set(boards.where(game.board, FIXED)) <= {*boards.where(before.board, FIXED), made.grown}
        assert all(waves.height(game.board, cell) for cell in boards.where(game.board, "a"))
        for pieces, gain, more in (("#+", "stone", 0), ("c", "cage", 0), ("v", "vine", bool(made.grown))):
            now, then = (len(boards.where(each.board, pieces)) for each in (game, before))
            assert now == then - gains[gain] + more
        assert len(game.leaves) == len(before.leaves) - gains["leaf"]
        assert game.moves == before.moves - (not before.rivals_turn)
        for goal, count in before.wanted.items():
            taken = 0 if before.rivals_turn else gains[goal] - (goal == "vine" and bool(made.grown))
            assert game.wanted[goal] == max(0, count - taken)
            assert (
                goal not in ("acorn", "firefly")
                or not game.wanted[goal]
                or game.targets(goal)
                or game.outcome(level) != "open"
            )


@given(any_level())
def test_every_swap_that_does_something_is_listed_and_no_other(drawn):
    level, random = drawn
    board = Game.deal(level, 1, str(random.random())).board
    loose = [cell for cell in CELLS if board[boards.index(cell)] in ANIMALS + "af"]
    pairs = [(a, b) for a in loose for b in loose if a < b and boards.distance(a, b) == 1]
    listed = boards.swaps(board)
    assert sorted(tuple(sorted(swap[:2])) for swap in listed if swap.runs) == [
        pair for pair in pairs if has_run(boards.swapped(board, *pair))
    ]
    assert {swap.start for swap in listed if not swap.runs} == set(boards.where(board, SPECIALS))


@pytest.mark.parametrize(
    ("rows", "swap", "made"),
    [
        (["00.", "..0"], ((1, 2), (0, 2)), {}),
        (["00.0", "..0"], ((1, 2), (0, 2)), {(0, 2): "-"}),
        (["0", "0", ".0", "0"], ((2, 1), (2, 0)), {(2, 0): "|"}),
        (["00.00", "..0"], ((1, 2), (0, 2)), {(0, 2): "*"}),
        (["..0", "..0", "00.0"], ((2, 3), (2, 2)), {(2, 2): "o"}),  # an L
        ([".0", ".0", "0.0", ".0"], ((3, 1), (2, 1)), {(2, 1): "o"}),  # a T
    ],
)
def test_fours_fives_and_corners_make_specials(rows, swap, made):
    assert first_wave(*rows, swap=swap).made == made
    assert first_wave(*rows, swap=swap, makes=[]).made == {}


@pytest.mark.parametrize(
    ("pair", "cleared"),
    [("-", 7), ("|", 7), ("o", 12), ("-|", 13), ("--", 13), ("-o", 33), ("oo", 37), ("**", 49)],
)
def test_each_special_and_each_pair_reaches_so_far(pair, cleared):
    row = ".." + pair if pair[1:] else "." + pair
    start = (3, row.index(pair[0]))
    assert len(first_wave("", "", "", row, swap=(start, (3, start[1] + 1))).gone) == cleared


def test_a_rainbow_takes_the_animal_that_it_is_swapped_with_and_with_a_hawk_their_rows():
    assert set(first_wave("*0", "", "....0", swap=((0, 0), (0, 1))).gone) == {(0, 0), (0, 1), (2, 4)}
    assert len(first_wave("*-", swap=((0, 0), (0, 1))).gone) == 49


def test_a_blast_sets_off_the_specials_in_its_way_and_spares_acorns():
    wave = first_wave("-.a.|", swap=((0, 0), (1, 0)))
    assert [blast.piece for blast in wave.blasts] == ["-", "|"]
    assert len(wave.gone) == 12 and (0, 2) not in wave.gone


@pytest.mark.parametrize(
    ("piece", "gain", "left"),
    [("#", "crack", "+"), ("+", "stone", ""), ("v", "vine", ""), ("f", "firefly", "")],
)
def test_a_run_strikes_what_is_beside_it_once(piece, gain, left):
    wave = first_wave("00.", f".{piece}0", swap=((1, 2), (0, 2)))
    assert wave.gains[gain] == [(1, 1)] and "".join(set(wave.after) & set("#+vf")) == left


def test_a_cage_opens_only_in_a_run_of_chicks_and_is_not_swapped():
    assert first_wave("c1.", "..1", swap=((1, 2), (0, 2))).gains["cage"] == [(0, 0)]
    assert "cage" not in first_wave("00.", ".c0", swap=((1, 2), (0, 2))).gains
    assert boards.swap(game_with("11.", "..c")[1].board, (1, 2), (0, 2)) is None


def test_an_acorn_lands_on_the_lowest_cell_of_its_column_and_another_follows():
    level, game = game_with("", "", "a", ".0", "0", "0", " ", goals={"acorn": 2})
    assert game.forecast(level, boards.swap(game.board, (3, 1), (3, 0))).gains["acorn"] == 1
    move(level, game, (3, 1), (3, 0))
    assert game.wanted == {"acorn": 1} and game.board.count("a") == 1


def test_the_vine_spreads_only_after_a_move_that_cut_none():
    rows = ("00.", "..0", "", "", "", "", "......v")
    level, game = game_with(*rows, goals={"vine": 1})
    assert move(level, game, (1, 2), (0, 2)).grown in ((5, 6), (6, 5)) and game.wanted == {"vine": 2}
    level, game = game_with("00.v", *rows[1:], goals={"vine": 2})
    assert not move(level, game, (1, 2), (0, 2)).grown and game.wanted == {"vine": 1}


def test_a_forecast_tells_of_a_chain_on_the_board_but_never_of_new_pieces():
    level, game = game_with("..1", "110", "..0", ".0.", "")
    swap = boards.swap(game.board, (3, 1), (3, 2))
    assert not game.forecast(level, swap).chain
    level, game = game_with("..1", "..0", "..0", "11.0")
    told = game.forecast(level, swap := boards.swap(game.board, (3, 3), (3, 2)))
    assert told.chain and told.gains == {"frog": 3, "chick": 3} and told.after.count("?") == 6
    game.seed = "other dice"
    assert game.forecast(level, swap) == told


def test_a_board_that_animals_cannot_give_a_move_gets_a_beehive():
    frame = "".join(" ."[row % 2 == column % 2 == 0] for row, column in CELLS)
    assert boards.swaps(boards.filled(frame, "0123", Random(0))) == [Swap((0, 0), (0, 0))]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"board": ["....."] * 4}, "must be square"),
        ({"board": ["x...."] + ["....."] * 4}, "unknown kind `x`"),
        ({"board": ["000.."] + ["....."] * 4}, "no three in a line"),
        ({"goals": {"frogs": 3}}, "unknown kind `frogs`"),
        ({"goals": {"stone": 1}}, "can't give 1 of `stone`"),
        ({"goals": {"fox": 1}}, "can't give 1 of `fox`"),
        ({"goals": {"frog": 1, "chick": 1}, "rival": {"name": "owl", "sees": 1}}, "a race has one goal"),
    ],
)
def test_a_faulty_level_names_its_fault(change, cause):
    change = {"board": ["....."] * 5} | change
    with pytest.raises(msgspec.ValidationError, match=cause):
        level_with(change.pop("board"), **change)


def test_there_are_sixty_levels_with_their_own_names_and_a_rival_ends_each_part():
    levels = [level_of(number) for number in LEVELS.numbers]
    assert len({level.name for level in levels}) == 60
    assert [number for number, level in enumerate(levels, 1) if level.rival] == [12, 24, 36, 48, 60]
    assert all(0 < level.stars[0] < level.stars[1] < level.moves for level in levels)
    assert {level.size for level in levels} == {5, 6, 7, 8, 9} and levels[0].size == 5


def test_listening_pays():
    """A small sample, on seeds that tuning did not use. `tests.bench.quest` has the whole table."""
    rate = partial(passes, seeds=range(5000, 5003))
    assert sum(rate(questers.first, number) for number in range(1, 6)) / 5 > 0.5
    assert sum(rate(questers.first, number) for number in range(41, 61)) / 20 <= 0.2
    assert sum(rate(questers.listener, number) for number in range(41, 61)) / 20 >= 0.5
