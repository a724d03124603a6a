"""The stories' achievements: each earned by playing, and missed by a little."""

from random import Random

import pytest

from game.games.stories.feats import VOICES
from game.storybook.rules import StoryState
from game.storybook.survey import Move
from tests.games.stories.explorers import play_on
from tests.games.stories.playing import EXAMPLE, SIX, follow, ours, start_own, surveyed, write


def earned(player):
    return {name.removeprefix("story.") for name in player.director.game.profile.facts.achievements}


def path_where(story_id, wanted, seconds=0):
    story, random = ours(story_id), Random(1)
    while True:
        telling, path = StoryState(story), []
        while not telling.ending:
            if telling.options:
                timed = seconds if telling.scene.stopwatch else 0
                path.append(Move("", "tap" if timed else random.choice(list(telling.options)), timed))
                telling.choose(*path[-1][1:])
            telling.go_on()
        if wanted(telling.counters):
            return path


def heeded(counters):
    return sum(counters[voice] > 0 for voice in VOICES)


@pytest.mark.parametrize(
    ("story_id", "name", "near", "enough"),
    [
        ("yinian", "voices", lambda c: heeded(c) == 6, lambda c: heeded(c) == 7),
        ("shouye", "turned", lambda c: c["turned"] > c["found"], lambda c: c["turned"] and c["found"]),
        ("fu", "orbit", lambda c: c["held"] == 5, lambda c: c["held"] == 6),
    ],
)
def test_a_storys_own_feat_is_announced_at_its_ending(play, story_id, name, near, enough):
    player = play(story_id)
    follow(player, path_where(story_id, near))
    assert not earned(player)
    player.do("tap")
    follow(player, path_where(story_id, enough))
    assert earned(player) == {name} and "common.achievement.new" in player.heard.said


@pytest.mark.parametrize(("seconds", "expected"), [(53, set()), (60, {"minute"}), (67, set())])
def test_a_minute_well_guessed(play, seconds, expected):
    player = play("houzhen")
    follow(player, path_where("houzhen", lambda counters: counters["guess"], seconds))
    assert earned(player) == expected


def test_an_ending_of_all_six(play):
    for story_id in SIX:
        player = play(story_id)
        assert "six" not in earned(player)
        follow(player, next(iter(surveyed(story_id).paths.values())))
    assert "six" in earned(player)


def test_every_ending_of_one_and_the_card_counts_them(play):
    player = play("fu")
    for count, path in enumerate(surveyed("fu").paths.values(), 1):
        assert "shelf" not in earned(player)
        follow(player, path)
        stage = player.director.game
        assert stage.session.book.text(stage.offer.summary.grade) == f"{count}/5"
        player.do("tap")
    assert "shelf" in earned(player) and "hint" not in earned(player)


def test_a_hint_followed(play):
    player, story = play("linxia"), ours("linxia")
    follow(player, surveyed("linxia").paths["unheard"])
    sought = next(said for said in player.do("right", "listen").said if said.endswith(".hint")).split(".")[1]
    player.do("double")
    assert not earned(player)
    hint = story.endings[sought].hint
    play_on(player, lambda scene, options: next(g for g in (*hint.gestures(scene), *options) if g in options))
    assert player.look()["ending"] == sought and earned(player) == {"hint"}


def test_a_story_of_ones_own_earns_nothing(play, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play)
    for gesture in ("up", "down"):
        follow(player, [gesture])
        player.do("tap")
    assert not earned(player)
