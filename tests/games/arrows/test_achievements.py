"""Each achievement, and its near miss."""

import pytest

from tests.games.arrows.bots import blockers, clear, click, finish
from tests.games.arrows.puzzlers import solve_by_eye


def earned(player, name):
    return f"arrows.{name}" in player.director.game.profile.facts.achievements


def test_a_trail_of_four_blockers(on):
    player = on(">>>v", "...v", "....", "....")
    for _ in range(4):
        assert not earned(player, "thread")
        player.do("follow")
    assert earned(player, "thread")


@pytest.mark.parametrize("slip", ["mistake", "hint", None])
def test_a_clean_daily_board(start, slip):
    player = start(mode="daily")
    if slip == "mistake":
        click(player, next(cell for cell, others in blockers(player.look()["board"]).items() if others))
    player.do(*["hint"] * (slip == "hint"), "listen")
    assert any("Clean Sweep" in text for text in clear(player).texts) == (not slip)


@pytest.mark.parametrize(("idle", "grade"), [(140, "A"), (0, "S")])
def test_the_top_grade(start, idle, grade):
    finish(player := start(), idle)
    assert player.look()["grade"] == grade and earned(player, "grade") == (grade == "S")


@pytest.mark.parametrize("hints", [1, 0])
def test_level_seven_of_endless(start, hints):
    player = start(mode="endless")
    player.do(*["hint"] * hints, "listen")
    for _ in range(7):
        assert not earned(player, "endless")
        clear(player)
        player.do("tap")
    assert earned(player, "endless") == (not hints)


@pytest.mark.parametrize(
    ("name", "rows", "given"),
    [
        ("domino", "rrr> .... .... v...", True),
        ("domino", "rr.> .... .... v...", False),
        ("domino", "rrrv ...> .... v...", False),  # blocked
        ("mirrors", ">\\.. .\\\\. .... v...", True),
        ("mirrors", ">\\.. .\\.. .... v...", False),
    ],
)
def test_one_grand_launch(on, name, rows, given):
    player = on(*rows.split())
    player.do("tap")
    assert earned(player, name) == given


@pytest.mark.parametrize(("day", "hints", "given"), [(14, 0, False), (15, 1, False), (15, 0, True)])
def test_three_stars_on_a_sunday(start, day, hints, given):
    player = start(mode="daily_puzzle", date=f"2026-03-{day}")
    player.do(*["hint"] * hints, "listen")
    solve_by_eye(player)
    assert player.look()["stars"] and earned(player, "sunday") == given
