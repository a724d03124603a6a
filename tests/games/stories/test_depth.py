"""Our six stories, against the promises that they can be played by ear and explored."""

import json
from random import Random
from statistics import fmean

import pytest

from game import assets
from game.core.audio.cues import Face, Room, Say, Sound
from game.core.audio.routes import heard_from
from game.core.content.library import Library
from game.core.content.lines import LANGS
from game.games.stories.questions import sides_of
from game.storybook.depth import depth
from tests.ears import leftness
from tests.games.stories.explorers import again_with_next, all_endings
from tests.games.stories.playing import SIX, ours, surveyed
from tests.recording import Played, Take, record

SIDES = ("left", "right")
OLD_PLACES = assets.ROOT / "tests/fixtures/format1/places.json"


@pytest.mark.parametrize("story_id", SIX)
def test_every_path_asks_where(story_id):
    assert min(surveyed(story_id).wheres) >= (5 if story_id in ("shouye", "fu") else 2)


@pytest.mark.parametrize("story_id", SIX)
def test_earlier_choices_count_and_a_second_play_is_new(story_id):
    found = depth(ours(story_id), seed=1)
    assert len(found.counting) >= 2 / 3 * len(found.choices)
    assert surveyed(story_id).foretold() < 0.7
    assert fmean(found.fresh) >= 0.4
    assert found.hinted.keys() == ours(story_id).endings.keys()
    assert min(map(fmean, found.hinted.values())) >= 0.85


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("story_id", SIX)
def test_hints_and_going_back_find_every_ending_in_40_minutes(play, story_id, lang):
    assert all_endings(play(story_id, lang=lang), Random(0)) < 40 * 60


@pytest.mark.parametrize("story_id", SIX)
def test_the_same_path_again_with_next_takes_under_30_per_cent(play, story_id):
    assert again_with_next(play(story_id, "tutorials=false"), Random(0)) < 0.3


@pytest.mark.parametrize("story_id", SIX)
def test_the_narrator_reads_the_options_keys_and_all(tmp_path, story_id):
    played = Played(tmp_path, story_id)
    while played.director.game.scene.fields()["asks"] != "choice":
        played.do(*played.director.game.scene.fields()["options"][:1], "listen")
    played.director.close()
    options = [cue for _, cue in played.cues if isinstance(cue, Say) and cue.id.startswith("story.option.")]
    assert {cue.speaker for cue in options} == {f"{story_id}.narrator"}
    assert {clip.parent.name for cue in options for clip in cue.clips} == {story_id}


@pytest.mark.parametrize("story_id", SIX)
def test_a_save_from_any_place_in_0_2_0_resumes_there_with_its_endings(play, tmp_path, story_id):
    """The fixture has each place that 0.2.0's rules could be left at, with counters that led there."""
    old, random = json.loads(OLD_PLACES.read_text())[story_id], Random(0)
    (tmp_path / "saves").mkdir()
    for progress in old["places"]:
        data = {"progress": progress, "endings": old["endings"], "taught": True}
        (tmp_path / f"saves/{story_id}.json").write_text(json.dumps({"format": 1, "data": data}))
        player = play(story_id)
        assert (player.heard.said[0], player.look()["scene"]) == ("story.resume.back", progress["scene"])
        assert any(f"found {len(old['endings'])} of" in text for text in player.do("status", "wait 30").texts)
        walk = player.director.game.scene.telling
        player.close()
        while not walk.ending:
            walk.choose(random.choice([*walk.options])) if walk.options else walk.go_on()


def questions(story_id, home):
    """Each sound or voice of a question that rests to one side or overhead, with its room and heading."""
    found, story, random = {}, ours(story_id), Random(0)
    played = Played(home, story_id, ["tutorials=false"])
    stage, unasked = played.director.game, {name for name, scene in story.scenes.items() if scene.where}
    while unasked:
        while not played.director.ready:
            played.do("listen")
        view = stage.scene.fields()
        if view["asks"] == "where":
            unasked.discard(view["scene"])
            start = len(played.cues)
            played.do("tap", "listen")
            for cue in (cue for _, cue in played.cues[start:] if isinstance(cue, Say | Sound) and cue.at):
                rest = heard_from(cue.route.points[-1].at if cue.route else cue.at, stage.facing)
                if (side := sides_of(rest)[0]) in (*SIDES, "above") and not cue.id.startswith(
                    ("ui.", "story.")
                ):
                    found[view["scene"], cue.id, side] = (cue, stage.room, stage.facing)
        before = len(played.cues)
        played.do(gesture := random.choice(view["options"] or ["tap"]))
        if any(
            getattr(cue, "id", None) == f"{story_id}.{view['scene']}.confirm"
            for _, cue in played.cues[before:]
        ):
            played.do("listen", gesture)
    played.director.close()
    return found


def lead(cue, room, facing, side):
    """The decibels by which it is louder in that ear, from when it has come to rest."""
    length = min(4, cue.seconds if isinstance(cue, Say) else Library().sound(cue.id).seconds)
    rests = (
        min(cue.route.points[-1].t, 0.7 * Library().sound(cue.id).seconds)
        if cue.route and isinstance(cue, Sound)
        else 0
    )
    take = Take([(0, Room(room)), (0, Face(facing)), (0.1, cue)], 0.1 + max(length, rests + 1))
    return leftness(record(take).after(2, rests, 99)) * (1 if side == "left" else -1)


@pytest.mark.parametrize("story_id", SIX)
def test_each_questions_sound_is_recorded_on_the_side_that_the_story_says(tmp_path, story_id):
    asked = questions(story_id, tmp_path)
    leads = {key: round(float(lead(*heard, key[2])), 1) for key, heard in asked.items()}
    print(sorted((decibels, key[2]) for key, decibels in leads.items()))
    assert {scene for scene, *_ in leads} == {
        name for name, each in ours(story_id).scenes.items() if each.where
    }
    assert [key for key, decibels in leads.items() if (abs(decibels) < 2) != (key[2] == "above")] == []
    assert min(decibels for key, decibels in leads.items() if key[2] in SIDES) > 0
