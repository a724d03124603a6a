"""Our six stories, against the promises made for them."""

from random import Random
from shutil import copytree, ignore_patterns
from statistics import median

import pytest

from game.core.content.library import Library
from game.core.content.lines import LANGS
from game.storybook import lint
from game.storybook.rules import StoryState
from tests.games.stories.playing import SIX, choose, follow, listen, ours, surveyed
from tests.player import Player


def beats(story):
    holders = [holder for scene in story.scenes.values() for holder in scene.holders]
    return [beat for holder in (*holders, *story.endings.values()) for beat in holder.beats]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("story_id", SIX)
def test_every_ending_is_reached_and_counted(play, story_id, lang):
    story, player = ours(story_id), play(story_id, lang=lang)
    for count, ending in enumerate(story.endings, 1):
        follow(player, surveyed(story_id).paths[ending])
        view = player.look()
        assert (view["phase"], view["ending"], view["options"]) == ("result", ending, [])
        lines = [each for each in player.heard.of("say") if each["id"] != "common.achievement.new"]
        title, found, _ = (each["text"] for each in lines[-3:])
        assert story.endings[ending].text(lang) in title
        assert f"found {count} of" in found or f"找到了{count}个" in found
        player.do("tap")


def paths_through_every_scene(story):
    paths, unseen, random = [], set(story.scenes), Random(1)
    for _ in range(200):
        telling, path, before = StoryState(story), [], len(unseen)
        while not telling.ending:
            unseen.discard(telling.progress.scene)
            if telling.options:
                path.append(random.choice(list(telling.options)))
                telling.choose(path[-1])
            telling.go_on()
        paths += [path] if len(unseen) < before else []
    assert not unseen
    return paths


@pytest.mark.parametrize("story_id", SIX)
def test_resuming_from_every_scene(play, tmp_path, story_id):
    """A copy of the save, taken in each scene, leads to just what the player who stayed comes to."""
    player, resumed_in = play(story_id), set()
    for path in paths_through_every_scene(ours(story_id)):
        for gesture in [*path, "tap"]:
            homes = []
            while True:
                scene = player.look()["scene"]
                if scene not in resumed_in and player.director.game.scene.save.bookmark:
                    resumed_in.add(scene)
                    player.director.session.writer.flush()
                    homes.append(tmp_path / scene)
                    copytree(tmp_path / "saves", homes[-1] / "saves", ignore=ignore_patterns("*.lock"))
                if player.director.ready:
                    break
                player.do("wait 2")
            for home in homes:
                resumed = Player(home, story_id)
                listen(resumed)
                back, recap = resumed.heard.said[:2]
                assert back == "story.resume.back" and recap.endswith(".recap"), home.name
                assert resumed.look() | {"t": 0} == player.look() | {"t": 0}, home.name
                assert lasting(resumed) == lasting(player), home.name
                resumed.close()
            if f"{story_id}.{scene}.confirm" in player.do(gesture).said:
                player.do("listen", gesture)
    # A scene that only sends the player on takes no time, and an opening with no choice begins again.
    (opening, first), *rest = ours(story_id).scenes.items()
    assert resumed_in >= {name for name, scene in rest if scene.beats or scene.options}
    assert opening in resumed_in or not first.options


def lasting(player):
    stage = player.director.game
    return stage.music, {each.cue.id for each in stage.sounding() if Library().sound(each.cue.id).loop}


@pytest.mark.parametrize("lang", LANGS)
def test_there_are_900_distinct_lines(lang):
    assert len({getattr(line, lang) for story in SIX for line in ours(story).lines.values()} - {""}) >= 900


@pytest.mark.parametrize("story_id", SIX)
def test_nothing_is_unconnected_or_untranslated_and_every_line_has_its_clip(story_id):
    assert list(lint.flaws(ours(story_id))) == []
    assert all(Library().pack(story_id).voices(lang) for lang in LANGS)


@pytest.mark.parametrize("story_id", SIX)
def test_choices_and_the_shares_of_endings(story_id):
    found = surveyed(story_id)
    shares = sorted(found.share(ending) for ending in ours(story_id).endings)
    assert not found.faults
    assert min(found.choices) >= 12
    assert len(shares) >= (6 if story_id == "linxia" else 4)
    assert shares[0] > 0 and shares[1] >= 0.02 and shares[-1] <= 0.5


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("story_id", SIX)
def test_a_typical_playthrough_lasts_eight_minutes(play, story_id, lang):
    player, random, lengths = play(story_id, "tutorials=false", lang=lang), Random(0), []
    for _ in range(9):
        start = player.now
        listen(player)
        while options := player.look()["options"]:
            choose(player, random.choice(options))
        lengths.append(player.now - start)
        player.do("tap")
    assert median(lengths) >= 8 * 60


def test_music_ringtones_and_ambience():
    staged = {story: beats(ours(story)) for story in SIX}
    every = [beat for story in SIX for beat in staged[story]]
    assert len({beat.music for beat in every if beat.music}) >= 4
    assert len([sound for sound in Library().pack("foley").sounds if sound.startswith("foley.ring_")]) >= 4
    for story in SIX:
        assert any(Library().sound(beat.sound).bus == "ambience" for beat in staged[story] if beat.sound)


@pytest.mark.parametrize("lang", LANGS)
def test_every_sound_has_a_name_to_show(play, lang):
    book = play(lang=lang).director.session.book
    sounds = {beat.sound for story in SIX for beat in beats(ours(story)) if beat.sound}
    assert [sound for sound in sounds if not book.sound_name(sound)] == []


@pytest.mark.parametrize("story_id", ["houzhen", "yisheng", "shouye"])
def test_illness_and_death_are_announced_first(play, story_id):
    player = play(story_id)
    listen(player)
    assert player.heard.said[:2] == [f"{story_id}.lobby.title", f"{story_id}.lobby.warning"]


def test_status_after_the_ending_names_it_and_no_open_choice(play):
    player = play("yisheng")
    listen(player)
    while options := player.look()["options"]:
        choose(player, options[0])
    said = player.do("status", "listen").said
    assert f"yisheng.{player.look()['ending']}.ending" in said
    assert not any(line.endswith(".recap") for line in said)
