"""Our six stories, against the promises that they can be played by ear and explored."""

from random import Random
from statistics import fmean

import pytest

from game.core.audio.cues import Say
from game.core.content.lines import LANGS
from game.storybook.depth import depth
from tests.games.stories.explorers import again_with_next, all_endings
from tests.games.stories.playing import SIX, ours, surveyed
from tests.recording import Played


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
    played = Played(tmp_path, story_id).do("listen")
    played.director.close()
    options = [cue for _, cue in played.cues if isinstance(cue, Say) and cue.id.startswith("story.option.")]
    assert {cue.speaker for cue in options} == {f"{story_id}.narrator"}
    assert {clip.parent.name for cue in options for clip in cue.clips} == {story_id}
