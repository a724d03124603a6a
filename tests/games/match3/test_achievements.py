"""Those that a single move, or a race, earns. The milestones are in test_progress.py."""

import pytest

from tests.games.match3.test_quest import staged


def earned(player, name):
    return f"match3.{name}" in player.director.game.profile.facts.achievements


def test_five_clears_in_a_row_earn_a_landslide_and_four_do_not(turns):
    player, waves = turns(number=60, moves=999), []
    while 5 not in waves and len(waves) < 200:
        assert not earned(player, "chain")
        waves.append(min(5, player.do("next", "tap", "listen").sounds.count("match3.land")))
    assert 4 in waves and earned(player, "chain")


@pytest.mark.parametrize(("rows", "given"), [(("-...|",), True), (("-", "....|"), False)])
def test_one_special_that_sets_off_another_is_a_double_act(quest, rows, given):
    player = quest(13, game=staged(13, *rows))
    assert "match3.blast.hawk" in player.do("point cell:0,0:down", "listen").sounds
    assert earned(player, "pair") == given


@pytest.mark.parametrize(("aids", "given"), [({}, True), ({"helped": True}, False), ({"hints": {0}}, False)])
def test_only_an_unaided_win_outfoxes_a_rival(quest, aids, given):
    player = quest(12, game=staged(12, "11.", "..1", wanted={"chick": 1}, **aids))
    heard = player.do("point cell:1,2:up", "listen")
    assert "match3.level" in heard.sounds and any("Outfoxed" in text for text in heard.texts) == given
