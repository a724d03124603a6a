"""The thirty missions as a whole: bots fly them, and the campaign keeps, unlocks and helps."""

from random import Random

import pytest

from game.core.base.faults import BadInput
from game.games.meteors.script import LEVELS
from game.games.meteors.voyage.kinds import TARGETS, THINGS
from game.games.meteors.voyage.level import Level
from tests.games.meteors.pilots import SIDES, STRAIGHT_IN, choose_mode
from tests.games.meteors.voyagers import DARING, Listener, Masher, Pilot, Reflex, voyage
from tests.models import MODELS, PERFECT


def careful(player, mono=False):
    return Listener(player, PERFECT, 0, mono=mono)


@pytest.fixture
def won(play):
    """Starts a player who has won so many missions."""

    def start(missions, *changes, **options):
        profile = play().director.top.profile
        for number in range(1, missions + 1):
            profile.reach(LEVELS.counter(number, "stars"), 1)
        return play("meteors", *changes, **options)

    return start


@pytest.mark.parametrize(("lang", "mono"), [("en", False), ("zh", True)])
def test_the_median_player_finishes_by_ear_hears_the_whole_story_and_unlocks_endless(play, lang, mono):
    player = play("meteors", f"audio.mono={str(mono).lower()}", lang=lang, mode="voyage")
    pilot = Listener(player, MODELS["median"], DARING["median"], mono=mono)
    tries = voyage(pilot)
    assert tries[30][-1] and sum(map(len, tries.values())) <= 75
    said = [event["id"] for event in pilot.transcript]
    lines = player.director.session.library.pack("voyage").lines
    story = [line for line in lines if line.startswith("voyage.m") and not line.endswith("title")]
    assert sorted(line for line in said if line in story) == sorted(story)  # each of them once
    assert (
        len(lines) >= 200 and said.count("meteors.voyage.either") == 5 and "campaign.result.unlocked" in said
    )
    player.do("tap", "wait 9")
    assert (player.look()["mode"], player.look()["phase"]) == ("endless", "play")
    assert "common.practice.begins" not in player.heard.said


@pytest.mark.parametrize("level", LEVELS.numbers)
def test_three_stars_can_be_had_and_no_talk_covers_a_cue(play, level):
    mono, heard = level % 2 == 0, []
    player = play("meteors", STRAIGHT_IN, f"audio.mono={str(mono).lower()}", level=level)
    pilot = Listener(player, PERFECT, 99, mono=mono)
    hear = pilot.hear
    pilot.hear = lambda event: (heard.append(event), hear(event))
    assert pilot.fly()["stars"] == 3
    talk = [event for event in pilot.transcript if "shout" not in event["id"]]
    cues = [event["t"] for event in heard if event["event"] == "sound" and "incoming" in event["id"]]
    assert not [line["id"] for line in talk for t in cues if line["t"] <= t < line["t"] + line["seconds"]]


@pytest.mark.parametrize("level", LEVELS.numbers[3:])
def test_no_routine_that_ignores_the_sounds_gets_far(play, level):
    for routine in (Pilot, Masher):
        assert routine(play("meteors", STRAIGHT_IN, level=level), level).fly()["stars"] == 0
    assert Reflex(play("meteors", STRAIGHT_IN, level=level), MODELS["expert"], 0).fly()["stars"] < 3


def test_everything_is_met_before_it_is_mixed_in_and_each_region_ends_in_a_boss():
    met = {"shard"}
    for number in LEVELS.numbers:
        legs = LEVELS.read(number, Level).legs
        for leg in legs:
            met |= set(leg.meet)
            assert {*leg.things, *leg.targets, *["beacon"] * leg.friends} <= met, number
        assert legs[-1].has_boss == (number % 6 == 0)
    assert met >= {*THINGS, *TARGETS} and number == 30


def test_each_region_has_its_own_room_and_music(play):
    heard = [play("meteors", STRAIGHT_IN, level=level).heard for level in (1, 7, 13, 19, 25)]
    assert [len({each.of(kind)[-1]["id"] for each in heard}) for kind in ("room", "music")] == [5, 5]


def test_a_win_is_kept_even_if_its_ending_is_left_and_the_next_visit_goes_on_from_there(play):
    player = play("meteors", mode="voyage")
    pilot = careful(player)
    hear = pilot.hear
    pilot.hear = lambda event: 1 / 0 if event.get("id") == "voyage.m01.after1" else hear(event)
    with pytest.raises(ZeroDivisionError):
        pilot.fly()
    player = play("meteors")
    assert player.heard.texts[-1].startswith("Mission 2, ")
    player.do("tap")
    assert (player.look()["mode"], player.look()["level"], player.look()["stars"]) == ("voyage", 2, None)


def test_one_who_began_with_the_voyage_still_gets_classics_drill(play):
    play("meteors", mode="voyage")
    player = play("meteors")
    choose_mode(player, "Classic")
    assert player.look()["phase"] == "tutorial"


def test_the_list_says_stars_and_hides_what_is_locked(won):
    player = won(2)
    player.do("double", "double", "menu", "click lobby", "listen", "double")  # out of the drill, and in again
    choose_mode(player, "Voyage")
    assert player.do("listen").texts[-2:] == ["Mission 3, Let Them Pass, 3 of 5", "not won yet"]
    assert player.do("up", "listen").texts[-1] == "1 star"
    assert player.do("down", "down").texts[-1].startswith("4, locked")
    assert "ui.invalid" in player.do("double").sounds and player.look()["phase"] == "menu"
    player.choose("Mission 1")
    assert player.look()["level"] == 1


def test_endless_is_locked_until_the_voyage_is_finished(won):
    player = won(29, STRAIGHT_IN)
    Pilot(player).fly()
    choose_mode(player, "Endless")
    assert "Locked until you finish Voyage." in player.do("listen").texts and player.look()["phase"] == "menu"


@pytest.mark.parametrize(
    ("start", "practice"), [({"level": 3}, False), ({"level": 4}, True), ({"mode": "endless"}, True)]
)
def test_what_is_locked_is_played_as_practice_and_changes_no_save(won, tmp_path, start, practice):
    player = won(2, STRAIGHT_IN, **start)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.json") if path.name == "profile.json"}
    pilot = Listener(player, MODELS["median"], 0)
    pilot.fly()
    player.close()
    assert ("common.practice.begins" in [event["id"] for event in pilot.transcript]) == practice
    assert ({path: path.read_bytes() for path in tmp_path.rglob("*.json")} == before) == practice


@pytest.mark.parametrize(
    ("start", "named"), [({"level": 31}, "1 to 30"), ({"mode": "ace", "level": 1}, "campaign")]
)
def test_a_level_that_does_not_exist_is_refused(play, start, named):
    with pytest.raises(BadInput, match=named):
        play("meteors", **start)


def test_help_is_offered_after_three_failures_and_earns_one_star(play):
    for failure in range(3):
        player = play("meteors", STRAIGHT_IN, mode="voyage")
        pilot = Pilot(player)
        pilot.fly()
        assert ("with help" in pilot.transcript[-1]["text"]) == (failure == 2)
    player.do("up")
    pilot = Listener(player, PERFECT, 99)
    view = pilot.fly()
    assert (view["lives"], view["stars"]) == (5, 1)
    assert "meteors.needs.alone" in [event["id"] for event in pilot.transcript]


def test_an_upgrade_that_was_not_chosen_is_offered_again_and_can_be_changed(won):
    for _ in range(2):
        player = won(6, STRAIGHT_IN, mode="voyage")
        assert "voyage.refit.offer1" in player.heard.said
    player.do("double")
    assert player.look()["lives"] == 4
    Pilot(player).fly()
    player.do("right")
    player.choose("Refit")
    player.do("down", "double", "menu", "tap")
    assert player.look()["lives"] == 3
    assert "voyage.refit.offer1" not in won(6, STRAIGHT_IN, mode="voyage").heard.said


def test_in_endless_even_a_perfect_pilot_falls_having_met_every_kind_and_it_is_a_record(won):
    player = won(30, STRAIGHT_IN, mode="endless")
    pilot, kinds = careful(player), set()
    hear = pilot.hear
    pilot.hear = lambda event: (
        kinds.add((event.get("id") or "").removeprefix("meteors.incoming.")),
        hear(event),
    )
    assert pilot.fly()["leg"] > 24 and kinds >= {*THINGS, *TARGETS} - {"shard"}
    assert "common.result.record" in [event["id"] for event in pilot.transcript]


@pytest.mark.parametrize("start", [{"mode": "endless"}, *({"level": n} for n in (12, 18, 29, 30))])
def test_no_order_of_presses_breaks_it_or_leaves_a_sound_behind(won, watch, start):
    player, chance = won(30, "view='3d'", "speech.rate=3", **start), Random(str(start))
    screen, library = watch(player, (160, 90)), player.director.session.library
    screen.window.render = lambda: None
    odd = ["menu", "help", "status", "history", "hush", "pause", "focus", "interrupt", "device pointer"]
    odd += ["click restart", "click retell", "click refit", "click glossary", "click continue"]
    for _ in range(400):
        player.do(chance.choice(odd if chance.random() < 0.08 else [*SIDES, "tap", "double"]))
        player.do(f"wait {chance.choice([0.05, 0.3, 0.9])}")
        if player.look()["game"] == "lobby":
            player.do("click meteors")
        screen.picture.draw()
        if player.director.game.scene.phase == "result":
            left = [each.cue.id for each in player.director.game.sounding()]
            assert not [name for name in left if "incoming" in name and library.sound(name).loop]
