"""Going back, passing over what was heard, and the shelf of endings."""

from itertools import pairwise

import pytest

from tests.games.stories.playing import choose, follow, listen, write

WELL = """
title.en = "The Well"
warning.en = "This story has a fall in it."
details.en = "A cat falls, and is unhurt."
counters = { rope = 0, lamp = 0, water = 9 }
status = [{ en = "{water} buckets left." }, { en = "You have the rope.", needs = { rope = 1 } }]
speakers.ada = { en = "Ada", at = [2, 0, 0] }

[scenes.shed]
recap.en = "You are in the shed."
next = "yard"
beats = [{ room = "flat" }, { en = "A rope hangs in the shed." }, { who = "ada", en = "Hurry up." }]
tap = { en = "Take the rope.", add = { rope = 1, water = -2 }, beats = [{ en = "It is damp." }] }
down = { en = "Leave it.", beats = [{ en = "It stays on its nail." }] }

[scenes.yard]
recap.en = "You are in the yard."
next = "well"
beats = [
  { room = "open" },
  { sound = "foley.rain" },
  { sound = "foley.thunder", wait = 3 },
  { en = "It is raining in the yard." },
  { sound = "foley.knock", wait = 1 },
  { en = "The rope knocks on your knee.", needs = { rope = 1 } },
  { en = "A lamp stands on the wall." },
]
up = { en = "Light it.", add = { lamp = 1 } }
down = { en = "Walk on." }

[scenes.well]
recap.en = "You are at the well."
next = "end"
beats = [{ stop = "foley.rain" }, { en = "Something mews below." }]
right = { en = "Lean over." }
left = { en = "Call out." }

[endings.saved]
en = "Saved"
needs = { rope = 1 }
hint = { en = "Bring something from the shed.", means = { shed = "tap" } }
beats = [{ en = "Up she comes." }, { en = "Her eyes shine.", needs = { lamp = 1 } }]

[endings.waiting]
en = "Waiting"
hint = { en = "Go empty-handed.", means = { shed = "down" } }
beats = [{ en = "You go for help." }]
"""


@pytest.fixture
def well(play, tmp_path):
    def start(*changes, text=WELL):
        write(tmp_path, text, "well")
        return play("my-well", "tutorials=false", *changes)

    return start


def from_menu(player, label):
    player.do("menu")
    return player.choose(label)


def test_previous_goes_back_a_choice_and_undoes_it(well):
    player = well()
    follow(player, ["tap", "up"])
    heard = player.do("previous", "listen")
    assert heard.texts == ["You are in the yard.", "Up: Light it.", "Down: Walk on."]
    assert player.director.game.room == "open" and "foley.rain" in heard.sounds
    assert "foley.thunder" not in heard.sounds
    player.do("previous")
    follow(player, ["down", "down", "left"])
    assert player.look()["ending"] == "waiting"


def test_previous_during_what_a_choice_led_to_takes_back_that_choice(well):
    player = well()
    listen(player)
    player.do("tap", "wait 0.3", "previous", "listen")
    assert player.look()["scene"] == "shed"
    assert player.do("status", "listen").texts[0] == "9 buckets left."


def test_previous_before_any_choice_says_so_and_asks_again(well):
    player = well()
    listen(player)
    assert player.do("previous", "listen").said == [
        "story.back.none",
        "story.option.tap",
        "story.option.down",
    ]


def test_the_way_back_lasts_across_visits_and_past_the_ending(well):
    player = well()
    follow(player, ["tap", "up"])
    player.close()
    player = well()
    follow(player, ["left"])
    player.do("previous", "listen", "previous", "listen", "previous", "listen")
    assert player.look()["scene"] == "shed"
    assert "found 1 of 2" in player.do("status", "listen").texts[-1]


def test_the_list_of_choices_goes_back_to_any(well):
    player = well()
    follow(player, ["tap", "up"])
    assert from_menu(player, "My choices").texts
    assert player.do("listen", "down", "listen").texts[-2:] == [
        "Take the rope., 2 of 2",
        "You are in the shed.",
    ]
    player.do("double", "listen")
    assert player.look()["scene"] == "shed"


def test_leaving_the_list_changes_nothing(well):
    player = well()
    follow(player, ["tap", "up"])
    before = player.look()
    from_menu(player, "My choices")
    player.do("menu", "listen")
    assert player.look() | {"t": 0} == before | {"t": 0}


def test_next_never_passes_over_a_new_line(well):
    player = well()
    player.do("wait 0.2")
    assert "ui.invalid" in player.do("next").sounds
    follow(player, ["down", "down", "left"])
    assert player.do("tap", "next", "listen").texts == [
        "The Well",
        "Space: Take the rope.",
        "Down: Leave it.",
    ]
    assert player.do("tap", "next").sounds[-1] == "ui.invalid"
    player.until("foley.thunder")
    heard = player.do("next", "wait 1.5")
    # The sound that leads up to the new line is played with it.
    assert heard.sounds[-1] == "foley.knock" and heard.texts == ["The rope knocks on your knee."]


def test_what_was_passed_over_leaves_the_room_and_loops_as_they_would_be(well):
    player = well()
    follow(player, ["down", "down", "left"])
    player.do("tap", "next", "listen")
    heard = player.do("down", "next", "listen")
    assert heard.texts == ["It stays on its nail.", "Up: Light it.", "Down: Walk on."]
    assert player.director.game.room == "open" and "foley.rain" in heard.sounds
    assert "A lamp stands on the wall." in player.do("repeat", "listen").texts


def test_options_already_taken_are_marked_by_a_sound(well):
    player = well()
    assert "ui.taken" not in listen(player).sounds
    heard = player.do("down", "previous", "listen").of("say", "sound")
    marked = [after["text"] for before, after in pairwise(heard) if before["id"] == "ui.taken"]
    assert marked == ["Down: Leave it."]


def test_a_missing_ending_has_a_hint_and_a_way_back_to_where_it_turns(well):
    player = well()
    follow(player, ["down", "up", "left"])
    heard = player.do("right", "listen")
    assert "Bring something from the shed." in heard.texts and "Saved" not in " ".join(heard.texts)
    player.do("double", "listen")
    assert player.look()["scene"] == "shed"
    assert "Bring something from the shed." in player.do("status", "listen").texts


def test_a_found_ending_is_heard_again_as_it_was_and_the_place_is_kept(well):
    player = well()
    follow(player, ["tap", "up", "left"])
    player.do("tap")
    follow(player, ["down"])
    player.do("hint", "listen")
    heard = player.choose("Saved")
    heard += listen(player)
    assert heard.texts[:2] == ["Up she comes.", "Her eyes shine."]
    follow(player, ["down", "left"])
    assert player.look()["ending"] == "waiting"


def test_a_one_way_story_opens_after_its_first_ending(well):
    player = well(text="one_way = true\n" + WELL)
    follow(player, ["tap"])
    for action in ("previous", "hint"):
        assert player.do(action, "listen").said[0] == "story.back.closed"
    follow(player, ["up", "left"])
    player.do("previous", "listen")
    assert player.look()["scene"] == "well"


def test_status_gives_what_the_story_turns_on(well):
    player = well()
    follow(player, ["tap"])
    assert player.do("status", "listen").texts[:2] == ["7 buckets left.", "You have the rope."]


def test_history_has_speakers_and_the_choice_in_place_of_the_options(well):
    player = well()
    listen(player)
    player.do("tap", "history", "listen")
    steps = [player.do("down", "listen").texts for _ in range(2)]
    assert steps == [["Your choice was: Take the rope."], ["Ada", "Hurry up."]]


def test_a_warning_keeps_its_details_for_those_who_ask(well):
    player = well()
    player.until("story.warning.more")
    assert "A cat falls, and is unhurt." in player.do("up", "listen").texts
    assert from_menu(player, "Details").texts[-1] == "A cat falls, and is unhurt."


def test_a_warning_gives_no_details_unasked(well):
    assert "A cat falls, and is unhurt." not in listen(well()).texts


def test_an_edit_that_removes_the_chosen_option_asks_that_choice_again(well):
    player = well()
    listen(player)
    player.do("tap")
    player.close()
    player = well(text=WELL.replace('tap = { en = "Take', 'up = { en = "Take').replace('"tap"', '"up"'))
    listen(player)
    assert player.look()["scene"] == "shed"
    assert "story.back.none" in choose(player, "previous").said


def test_a_hint_leads_to_the_beginning_if_its_option_was_not_on_offer(well):
    text = WELL.replace('up = { en = "Light it.",', 'up = { en = "Light it.", needs = { rope = 1 },')
    player = well(text=text.replace('{ shed = "tap" }', '{ yard = "up" }'))
    follow(player, ["down", "down", "left"])
    assert "story.shelf.afresh" in player.do("right", "listen").said
    player.do("double", "listen")
    assert player.look()["scene"] == "shed"
