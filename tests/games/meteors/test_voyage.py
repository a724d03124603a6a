"""The voyage's things, hunts and upgrades, each in a mission written for the test."""

import json
import math

import pytest

from game import catalog
from game.core.kit.levels import Levels
from game.games.meteors.voyage.kinds import TARGETS, THINGS
from tests.games.meteors.pilots import SIDES, STRAIGHT_IN, wait_till
from tests.player import Heard

OTHER = {"left": "right", "right": "left", "up": "down", "down": "up"}


@pytest.fixture
def mission(play, tmp_path, monkeypatch):
    monkeypatch.setattr(catalog.GAMES["meteors"].levels, "numbers", range(1, 3))  # as it is cached
    monkeypatch.setattr(Levels, "folder", tmp_path)

    def start(leg, *changes, upgrades=(), head="", **options):
        (tmp_path / "01.toml").write_text(f"beat = 0.5\nperfect = 2\n{head}\nlegs = [{{ {leg} }}]")
        (tmp_path / "02.toml").write_text("")
        play()  # which closes the last flight, or its save could land on the one written here
        (tmp_path / "saves").mkdir(exist_ok=True)
        (tmp_path / "saves" / "meteors.json").write_text(
            json.dumps({"format": 2, "data": {"upgrades": upgrades}})
        )
        return play("meteors", STRAIGHT_IN, *changes, level=1, **options)

    return start


def side_of(at):
    x, _, z = at
    return SIDES[(x > 0) if abs(x) > abs(z) else 2 + (z < 0)]


def coming(player, kind=""):
    """Its sound, the side where it ends, and the time of its top tick."""
    event = player.until(f"meteors.incoming.{kind}", 90, 0.02)
    return event, side_of(event["path"][-1]["at"]), event["t"] + event["path"][-1]["t"] - 0.25


def strike(player, late=None, kind=""):
    """At once, or so long after the top tick."""
    _, side, mark = coming(player, kind)
    if late is not None:
        wait_till(player, mark + late)
    return player.do(side)


def finish(player):
    while player.look()["phase"] != "result":
        player.do("wait 1")
    return player.do("listen")


def offset(player, target):
    heading = ([0] + [event["degrees"] for event in player.heard.of("face")])[-1]
    return (math.degrees(math.atan2(*target["at"][:2])) - heading + 180) % 360 - 180


def aim(player, target):
    while abs(off := offset(player, target)) > 15:
        player.do("right" if off > 0 else "left")


def test_the_last_ticks_rise_and_the_top_one_is_a_quarter_second_before_the_hit(mission):
    player = mission("things = { rock = 1 }")
    _, _, mark = coming(player)
    hit = player.until("meteors.hit")
    ticks = player.heard.starting("meteors.tick")
    pitches = [tick["pitch"] for tick in ticks]
    assert pitches[:3] == [1, 1, 1] and pitches[2:] == sorted(set(pitches[2:])) and len(pitches) == 6
    assert (ticks[-1]["t"], hit["t"]) == pytest.approx((mark, mark + 0.25), abs=0.005)


@pytest.mark.parametrize(("late", "score"), [(None, 300), (-0.3, 300), (-0.24, 825), (0.24, 825)])
def test_a_strike_in_the_last_moment_scores_more_with_a_streak_and_an_early_one_is_not_lost(
    mission, late, score
):
    player = mission("things = { rock = 3 }")
    for _ in range(3):
        strike(player, late)
    heard = finish(player)
    assert (player.look()["score"], player.look()["stars"]) == (score, 2 + (score > 300))
    assert ("Three stars take 2 perfect." in player.heard.texts) == (score == 300), heard.texts


def test_lag_and_a_slower_speed_move_the_last_moment(mission):
    player = mission("things = { rock = 2 }", "audio.lag=0.2", "game.speed=0.5")
    event, side, mark = coming(player)
    assert mark - event["t"] == pytest.approx(5)
    wait_till(player, mark + 0.44)
    assert "meteors.voyage.perfect" in player.do(side).sounds


def test_things_come_from_a_spread_of_bearings_and_heights(mission):
    player, ways = mission("things = { rock = 40 }"), []
    for _ in range(40):
        event, side, _ = coming(player)
        assert "meteors.deflect" in player.do(side).sounds
        ways.append(event["at"])
    assert len({tuple(round(part) for part in way) for way in ways}) > 20
    assert min(way[1] for way in ways) < -3 < 3 < max(way[1] for way in ways)


def test_a_pod_is_let_through_and_striking_it_is_a_hit_that_no_shield_stops(mission):
    player = mission("things = { pod = 2 }")
    player.until("meteors.voyage.dock")
    player.do("double")
    assert "voyage.why.pod" in strike(player).said and player.look()["lives"] == 2


@pytest.mark.parametrize(("upgrades", "strikes"), [([], 2), (["hammer"], 1)])
def test_iron_takes_two_strikes_or_one_of_the_hammer(mission, upgrades, strikes):
    player = mission("things = { iron = 1 }", upgrades=upgrades)
    _, side, _ = coming(player)
    assert ["meteors.deflect" in player.do(side).sounds for _ in range(strikes)] == [False, True][-strikes:]


def test_a_comet_is_struck_where_it_ends_and_its_ticks_say_so_in_mono(mission):
    player = mission("things = { comet = 6 }", "audio.mono=true")
    for _ in range(6):
        event, side, mark = coming(player)
        assert "meteors.lockout" in player.do(side_of(event["at"])).sounds
        assert wait_till(player, mark - 0.9).starting("meteors.tick")[-1]["id"] == f"meteors.tick.{side}"
        assert "meteors.deflect" in player.do(side).sounds


def test_ice_splits_into_two_shards_from_other_sides(mission):
    player = mission("things = { ice = 1 }")
    _, side, _ = coming(player)
    player.do(side)
    sides = [coming(player, "shard")[1] for _ in range(2)]
    assert len({side, *sides}) == 3 and player.do(*sides).sounds.count("meteors.deflect") == 2


def test_an_echo_comes_from_the_opposite_wall_and_is_not_there(mission):
    player = mission("things = { echo = 1 }")
    _, side, _ = coming(player, "rock")
    assert side_of(player.heard.starting("meteors.incoming.echo")[0]["at"]) == OTHER[side]
    assert "meteors.lockout" in player.do(OTHER[side]).sounds
    assert "meteors.deflect" in player.do("wait 0.6", side).sounds


def test_a_wave_is_only_boosted_through_which_costs_no_charge(mission):
    player = mission("things = { wave = 3 }")
    for _ in range(2):
        wait_till(player, coming(player)[2] - 1)
        assert "meteors.pass" in player.do("tap", "wait 1.3").sounds
    coming(player)
    assert "voyage.why.wave" in player.do(*SIDES, "wait 3").said


def test_a_ghost_is_behind_the_hull_and_has_no_tick_until_it_is_close(mission):
    player = mission("things = { ghost = 1 }")
    event, _, mark = coming(player)
    assert event["wall"] > 0.5 and not wait_till(player, mark - 1.01).starting("meteors.tick")
    clear = player.do("wait 0.02")
    assert "wall" not in clear.starting("meteors.incoming.ghost")[0] and clear.starting("meteors.tick")


def test_a_swarm_is_three_buzzes_that_are_played_back(mission):
    player = mission("things = { swarm = 1 }")
    sides = [coming(player)[1] for _ in range(3)]
    assert not player.do("wait 1.5").sounds
    assert player.do(*sides).sounds.count("meteors.deflect") == 3


def test_a_liar_is_called_wrongly_and_call_outs_fade_as_a_kind_is_learnt(mission):
    player, called = mission("things = { dart = 12, liar = 4 }"), {"dart": [], "liar": []}
    for _ in range(16):
        event, side, _ = coming(player)
        shouts = Heard(each for each in player.heard.starting("meteors.shout") if each["t"] == event["t"])
        called[event["id"].rpartition(".")[2]].append(
            shouts.said == [f"meteors.shout.{side}"] if shouts else None
        )
        player.do(side)
    assert called == {"dart": [True] * 8 + [None] * 4, "liar": [False] * 4}


def test_a_hit_says_why_in_an_empty_sky_and_a_failure_is_one_press_from_the_next_try(mission):
    player = mission("things = { iron = 20 }, every = 2")
    finish(player)
    for line in player.heard.starting("voyage."):
        assert not [
            e for e in player.heard.starting("meteors.incoming") if 0 <= e["t"] - line["t"] < line["seconds"]
        ]
    assert player.heard.said.count("voyage.why.iron") == 3 and player.look()["stars"] == 0
    story = player.heard.starting("voyage.m01.brief")
    again = player.do("tap", "wait 5")
    assert story and not again.starting("voyage.m01") and again.starting("meteors.incoming")
    assert player.do("menu", "click retell", "wait 40").starting("voyage.m01.brief").said == story.said


def test_after_a_pause_a_thing_comes_again_from_afar_but_many_pauses_cost_stars(mission):
    player = mission("things = { rock = 1 }")
    for _ in range(4):
        event, _, mark = coming(player)
        assert mark - event["t"] == pytest.approx(2.5)
        wait_till(player, mark)
        player.do("menu", "wait 3", "menu")
    strike(player)
    finish(player)
    assert player.look()["stars"] == 1 and "meteors.needs.unpaused" in player.heard.said


def test_left_and_right_turn_the_ship_while_the_target_stays_where_it_is(mission):
    player = mission("targets = { drone = 2 }, fuse = 40")
    target, _, _ = coming(player)
    assert [event["degrees"] for event in player.do("right", "right", "left", "left", "left").of("face")] == [
        30,
        60,
        30,
        0,
        330,
    ]
    aim(player, target)
    heard = player.do("right", "right", "tap", "left", "left", "tap")
    assert "meteors.voyage.miss" in heard.sounds and "meteors.voyage.kill" not in heard.sounds  # reloading
    heard = player.do("wait 1", "tap")
    assert "meteors.voyage.kill" in heard.sounds and "meteors.voyage.perfect" not in heard.sounds
    aim(player, coming(player)[0])
    assert "meteors.voyage.perfect" in player.do("tap").sounds
    finish(player)
    assert player.heard.of("face")[-1]["degrees"] == 0 and not player.heard.of("move")


def test_spinning_and_firing_loses_a_hunt(mission):
    player = mission("targets = { drone = 9 }, fuse = 26")
    while player.look()["phase"] != "result":
        player.do("right", "tap", "wait 1")
    assert player.look()["stars"] == 0


def test_a_beacon_takes_the_shot_and_a_bell_s_echo_is_not_there(mission):
    player = mission("targets = { bell = 2 }, friends = 1, fuse = 40")
    coming(player)
    aim(player, player.heard.starting("meteors.incoming.bell_echo")[0])
    assert "meteors.voyage.miss" in player.do("tap", "wait 1").sounds
    aim(player, player.heard.starting("meteors.incoming.beacon")[0])
    assert "voyage.why.beacon" in player.do("tap").said


def test_a_boss_comes_back_until_it_is_beaten(mission):
    player = mission("targets = { shepherd = 1 }, fury = 0")
    player.until("meteors.hit")
    aim(player, coming(player)[0])
    assert "meteors.voyage.boss_down" in player.do("tap").sounds


def test_the_moth_is_silent_while_the_ship_turns(mission):
    player = mission("targets = { moth = 1 }")
    moth, _, _ = coming(player)
    heard = player.do("left", "wait 0.5", "left", "wait 0.7")
    assert moth["handle"] in [event["handle"] for event in heard.of("stop")] and not heard.starting(
        "meteors.incoming"
    )
    assert player.do("wait 0.1").starting("meteors.incoming.moth")[0]["at"] == moth["at"]


def test_the_siren_calls_the_wrong_turn_and_is_open_only_on_its_top_tick(mission):
    player = mission("targets = { siren = 1 }, fuse = 40")
    siren, _, _ = coming(player)
    assert player.heard.starting("meteors.shout").said == [
        f"meteors.shout.{SIDES[offset(player, siren) < 0]}"
    ]
    aim(player, siren)
    assert "meteors.voyage.glance" in player.do("tap").sounds
    wait_till(player, siren["t"] + 1.5)
    assert "meteors.voyage.wound" in player.do("tap").sounds


@pytest.mark.parametrize(
    ("upgrade", "lives", "score"), [("plating", 4, 100), ("reach", 3, 250), ("daring", 2, 200)]
)
def test_upgrades_that_change_the_numbers(mission, upgrade, lives, score):
    player = mission("things = { rock = 2 }", upgrades=[upgrade])
    strike(player, -0.45)
    assert (player.look()["lives"], player.look()["score"]) == (lives, score)


@pytest.mark.parametrize("fitted", [False, True])
def test_upgrades_that_change_the_play(mission, fitted):
    def fly(upgrade, leg):
        return mission(leg, upgrades=[upgrade] * fitted)

    player = fly("tracker", "targets = { drone = 1 }")
    aim(player, coming(player)[0])
    assert ("meteors.tick.ahead" in player.heard.sounds) == fitted
    player = fly("mirror", "things = { rock = 2 }, warning = 16, every = 17")
    coming(player)
    assert ("meteors.absorb" in player.do("double", "wait 8.4").sounds) == fitted
    player = fly("ram", "things = { rock = 2 }")
    wait_till(player, coming(player)[2] - 0.5)
    player.do("tap", "wait 1")
    assert (player.look()["lives"], player.look()["score"]) == (3, 100 * fitted)
    player = fly("mender", "things = { rock = 10 }")
    player.until("meteors.hit")
    for _ in range(8):
        strike(player, 0)
    assert player.look()["lives"] == 2 + fitted
    player = fly("shock", "things = { pair = 1 }")
    assert ("meteors.voyage.shock" in strike(player, 0).sounds) == fitted
    player = fly("steady", "things = { rock = 1 }")
    _, side, _ = coming(player)
    assert ("meteors.deflect" in player.do(OTHER[side], side).sounds) == fitted


def test_every_kind_has_its_sound_its_lines_and_its_look(play):
    from game.games.meteors.voyage.bodies import TINTS

    library = play().director.session.library
    for name in (*THINGS, *TARGETS):
        assert library.has_sound(f"meteors.incoming.{name}") and library.line(f"voyage.name.{name}")
        assert name == "rock" or library.line(f"voyage.why.{name}")
        assert name == "shard" or library.line(f"voyage.meet.{name}")
    assert TINTS.keys() == {*THINGS, *TARGETS}


@pytest.mark.parametrize(
    ("leg", "named"),
    [
        ("things = { rokc = 1 }", "`things`: unknown kind `rokc`; did you mean `rock`?"),
        ("things = { rock = 0 }", "legs[0].things"),
        ("things = { rock = 1 }, evry = 3", "evry"),
        ("targets = { drone = 1 }, things = { wave = 1 }", "`things`"),
        ("fuse = 9", "`targets`"),
    ],
)
def test_a_faulty_level_names_its_file_and_key(mission, leg, named):
    player = mission(leg)
    told = " ".join(player.do("listen").texts)
    assert "voyage/01.toml" in told and named in told and player.look()["game"] == "lobby"
