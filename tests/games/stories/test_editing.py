"""What survives an author's edit: lines' ids and clips, a player's place, and the endings found."""

import json
import re

import pytest

from game import assets
from game.storybook import lint
from game.storybook.reading import read_story
from tests.games.stories.playing import EXAMPLE, SIX, choose, follow, listen, start_own, write

NEW = '{ zh = "新的一句。", en = "A new line." }, '


@pytest.mark.parametrize("story_id", SIX)
def test_a_line_added_before_others_costs_only_its_own_clips(tmp_path, story_id):
    text = (assets.CONFIG / "stories" / f"{story_id}.toml").read_text("utf-8")
    before = read_story(write(tmp_path, text), story_id)
    edited, added = re.subn(r"beats = \[", f"beats = [{NEW}", text)
    after = read_story(write(tmp_path, edited), story_id)
    assert before.lines.items() <= after.lines.items()
    flaws = [flaw.en for flaw in lint.flaws(after)]
    assert len(flaws) == 2 * added and all(re.search(r"clip of \D+1 is missing", flaw) for flaw in flaws)


def test_an_own_story_keeps_its_ids_too_and_is_read_again_without_a_restart(play, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play)
    before = {event["text"]: event["id"] for event in listen(player).starting("my-knock.knock.line")}
    player.do("menu", "click lobby", "listen")
    twice = '{ en = "Drip." }, { en = "Drip." }, '
    write(tmp_path, EXAMPLE.replace("beats = [\n", f"beats = [{twice}\n", 1))
    player.do("double")
    after = listen(player).starting("my-knock.knock.line")
    assert before and after.texts == ["Drip.", "Drip.", *before]
    assert after.said[2:] == [*before.values()] and len(set(after.said)) == len(after)


@pytest.mark.parametrize("version", [1, 2])
def test_a_key_that_a_saved_loop_does_not_know_costs_nothing(play, tmp_path, version):
    write(tmp_path, EXAMPLE)
    place = {"progress": {"scene": "knock"}, "loops": [{"sound": "foley.rain", "gain": 0.25, "echo": None}]}
    data = {"endings": ["tea"], **(place if version == 1 else {"bookmark": place})}
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "my-knock.json").write_text(json.dumps({"format": version, "data": data}))
    player, _ = start_own(play)
    follow(player, ["down"])
    assert player.heard.starting("foley.rain")[0]["gain"] == 0.25
    assert "You have found 2 of 2 endings." in player.heard.texts and not player.heard.starting("common.save")


def test_endings_survive_a_place_that_cannot_be_read(play, tmp_path):
    write(tmp_path, EXAMPLE)
    (tmp_path / "saves").mkdir()
    data = {"endings": ["tea"], "bookmark": {"progress": 7}}
    (tmp_path / "saves" / "my-knock.json").write_text(json.dumps({"format": 2, "data": data}))
    player, _ = start_own(play)
    follow(player, ["down"])
    assert "You have found 2 of 2 endings." in player.heard.texts


def test_a_dead_end_costs_only_the_last_choice(play, tmp_path):
    second = """[scenes.door]
tap = { en = "Open.", next = "end" }
up = { en = "Hide.", next = [{ needs = { nerve = 9 }, to = "end" }] }"""
    write(tmp_path, EXAMPLE.replace('[scenes.door]\nnext = "end"', second))
    player, _ = start_own(play)
    follow(player, ["up", "up"])
    assert player.look()["game"] == "lobby"
    player.do("double")
    listen(player)
    choose(player, "tap")
    assert player.look()["ending"] == "tea"


def test_the_room_the_heading_and_a_wall_are_as_they_were_on_coming_back(play, tmp_path):
    staging = '{ room = "hall" }, { face = 90 }, { sound = "foley.rain", at = [3, 0, 0], wall = 0.5 },'
    story = EXAMPLE.replace('{ sound = "foley.rain", gain = 0.5 },', staging)
    write(tmp_path, story.replace('en = "Neighbour",', 'en = "Neighbour", wall = 0.75,'))
    player, _ = start_own(play)
    listen(player)
    player.do("up")
    player, _ = start_own(play)
    listen(player)
    heard = player.heard
    assert "hall" in [event["id"] for event in heard.of("room")] and heard.of("face")[0]["degrees"] == 90
    assert heard.starting("foley.rain")[0]["wall"] == 0.5
    assert heard.starting("my-knock.knock.up")[-1]["wall"] == 0.75


@pytest.mark.parametrize("story_id", SIX)
def test_no_character_is_named_as_saying_a_title_or_a_warning(play, story_id):
    book = play().director.session.book
    headings = [
        line for kind in ("title", "intro", "warning") if book.find(line := f"{story_id}.lobby.{kind}")
    ]
    assert {book.utter(line).name for line in headings} == {""}
