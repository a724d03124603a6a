"""Where a player of our six stories is, and what is heard there."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pytest
from msgspec.structs import replace

from game.core.audio.acoustics import ear_of
from game.core.audio.cues import Face, Music, Room, Say, Sound
from game.core.audio.routes import heard_from
from game.core.content.library import Library
from game.storybook.rules import StoryState
from tests.games.stories.playing import SIX, listen, ours, surveyed
from tests.player import Player
from tests.recording import Played, Take, record

THREE_MINUTES = 180
SLOWEST = 0.75  # of the rates of speech


class Walk(NamedTuple):
    heard: list  # every line and sound
    left_on: set  # the music at each choice and result
    spells: list  # of music: its id, and for how many seconds it played


class Heard(NamedTuple):
    cue: object
    part: str  # the scene or ending of the latest line
    room: str | None
    facing: float
    music: Music

    @property
    def at(self):
        return self.cue.route.where(0).at if self.cue.route else self.cue.at

    @property
    def who(self):
        return self.cue.speaker.partition(".")[2] if isinstance(self.cue, Say) else ""


def paths(story_id):
    """Between them they reach every ending and take every option."""
    story, random, taken = ours(story_id), Random(1), set()
    yield from ([move.gesture for move in path] for path in surveyed(story_id).paths.values())
    for _ in range(2000):
        telling, path = StoryState(story), []
        while not telling.ending:
            if telling.options:
                path.append((telling.progress.scene, random.choice(list(telling.options))))
                telling.choose(path[-1][1])
            telling.go_on()
        if not taken.issuperset(path):
            taken.update(path)
            yield [gesture for _, gesture in path]
    assert len(taken) == sum(len(scene.options) for scene in story.scenes.values())


def wait_for_turn(played):
    played.do("listen")
    while not played.director.ready:
        played.do("listen")


@cache
def walked(story_id):
    heard, left_on, spells = [], set(), []
    with TemporaryDirectory() as home:
        played = Played(Path(home), story_id, ["tutorials=false", f"speech.rate={SLOWEST}"])
        for path in paths(story_id):
            for gesture in [*path, "tap"]:
                wait_for_turn(played)
                left_on.add(played.director.game.music)
                before = len(played.cues)
                played.do(gesture)
                if any(
                    getattr(cue, "id", "") and cue.id.endswith(".confirm") for _, cue in played.cues[before:]
                ):
                    played.do("listen", gesture)
        played.director.close()
    part, room, facing, music, since = "", None, 0.0, Music(None), 0.0
    for now, cue in played.cues:
        match cue:
            case Room():
                room = cue.id
            case Face():
                facing = cue.degrees
            case Music():
                if cue.id != music.id:
                    spells += [(music.id, now - since)] if music.id else []
                    since = now
                music = cue
            case Say() | Sound():
                if isinstance(cue, Say) and cue.id.startswith(story_id):
                    part = cue.id.split(".")[1]
                heard.append(Heard(cue, part, room, facing, music))
    return Walk(heard, left_on - {None}, spells)


def lines(story_id, who):
    return [each for each in walked(story_id).heard if each.who == who]


def sounds(story_id, *ids):
    return [each for each in walked(story_id).heard if each.cue.id in ids]


@pytest.mark.parametrize("story_id", SIX)
def test_whatever_has_a_place_is_heard_in_a_room(story_id):
    placed = [each for each in walked(story_id).heard if each.at and ".lobby." not in each.cue.id]
    assert len({each.room for each in placed}) >= 4
    assert {each.cue.id for each in placed if not each.room} == set()


@pytest.mark.parametrize("story_id", SIX)
def test_every_scene_has_a_room_for_a_player_who_starts_there(tmp_path, story_id):
    """As a bookmark from before there were rooms does."""
    for name, scene in ours(story_id).scenes.items():
        if scene.options:
            player = Player(tmp_path / name, story_id, scene=name, changes=["tutorials=false"])
            listen(player)
            assert player.director.game.room, name
            player.close()


@pytest.mark.parametrize("story_id", SIX)
def test_no_music_repeats_within_three_minutes(story_id):
    walk, library = walked(story_id), Library()
    assert walk.left_on and all(library.sound(music).seconds >= THREE_MINUTES for music in walk.left_on)
    for music, seconds in walk.spells:
        length = library.sound(music).seconds
        assert length >= THREE_MINUTES or seconds < length, music


@pytest.mark.parametrize(
    ("story_id", "part"),
    [
        ("linxia", "letter"),
        ("shouye", "promise"),
        ("houzhen", "milk"),
        ("yinian", "verdict"),
        ("yisheng", "contacts"),
        ("fu", "ferry"),
    ],
)
def test_the_music_follows_the_story(story_id, part):
    heard = walked(story_id).heard
    assert {each.music.layers for each in heard if each.music.id} == {0, 1, 2}
    assert len({each.music for each in heard if each.part == part and each.who}) > 1


def test_narrators_are_never_someone_standing_ahead():
    assert {each.at for story in ("linxia", "yinian") for each in lines(story, "narrator")} == {None}
    assert {each.part for each in lines("houzhen", "narrator") if each.at} == {"time"}  # he sits beside you
    at_the_desk = [each for each in lines("yisheng", "narrator") if each.room == "study" and each.at]
    assert at_the_desk and all(ear_of(each.at) for each in at_the_desk)


def test_lin_xias_neighbour_is_behind_the_plasterboard_while_it_stands():
    neighbour = lines("linxia", "tang")
    assert {each.part for each in neighbour if not each.cue.wall} == {"whole", "unheard"}
    assert all(each.at[0] < 0 for each in neighbour)
    assert all(each.cue.wall for each in sounds("linxia", "linxia.pages"))
    callers = [each for who in ("dad", "han", "ding", "bear") for each in lines("linxia", who)]
    assert callers and all(ear_of(each.at) for each in callers)


def test_each_recording_has_its_place_and_no_music_from_the_last():
    places, calls = defaultdict(set), ("kitchen", "jun")
    for each in walked("yisheng").heard:
        if ".tap" in each.cue.id and each.who not in ("", "narrator") and each.part not in calls:
            places[each.room].add(each.part)
    assert places == {
        "kitchen": {"accounts", "note", "lesson", "filling", "typed"},
        "court": {"market"},
        "hall": {"station"},
        "open": {"roof", "rain"},
        "stairwell": {"stairwell"},
        "valley": {"ferry"},
        "bare": {"settling", "table"},
        "ward": {"bedside", "whoever"},
    }
    assert {each.room for each in sounds("yisheng", "yisheng.close", "yisheng.erase")} == {"study"}
    heard = walked("yisheng").heard
    inside = [after for before, after in pairwise(heard) if before.cue.id == "yisheng.open"]
    assert {each.music.id for each in inside} == {None}


def test_the_tuner_turns_to_her_teachers_door_and_back_to_the_piano():
    radio, knock = (sounds("yinian", sound) for sound in ("yinian.radio", "foley.knock"))
    assert knock and all(each.at[0] < 0 for each in radio + knock)
    assert all(each.cue.wall for each in radio)
    for each in knock + sounds("yinian", "yinian.tune_true"):
        right, front, _ = heard_from(each.at, each.facing)
        assert front > 2 * abs(right)


@pytest.mark.parametrize(("chair", "hans_side"), [("tap", "left"), ("up", "right")])
def test_night_watch_is_solved_by_following_its_sounds_whichever_way_the_chair_faces(chair, hans_side):
    clues = ("fall", "overhead", "lid", "pound", "pipe")
    answers = {"chair": chair, "doors": "down", "cage": "up"}
    telling, facing = StoryState(ours("shouye")), 0.0
    while not telling.ending:
        facing = [facing, *(beat.face for _, beat in telling.steps() if beat.face is not None)][-1]
        if not telling.options:
            telling.go_on()
            continue
        scene = telling.progress.scene
        for _, beat in telling.question():
            if beat.sound.removeprefix("shouye.") in clues:
                answers[scene] = "right" if heard_from(beat.at, facing)[0] > 0 else "left"
        telling.choose(answers.setdefault(scene, next(iter(telling.options))))
    assert telling.ending == "pass" and "grab" in answers
    assert answers["ear"] == answers["whose"] == hans_side != answers["look"]
    assert [telling.counters[name] for name in ("padlock", "traced", "bag", "gao")] == [1, 1, 1, 1]


def test_night_watch_has_floors_and_stairs():
    above, below = sounds("shouye", "shouye.overhead"), sounds("shouye", "shouye.fall", "shouye.drum")
    assert above and all(each.cue.wall and each.at[0] > 0 and each.at[2] > 0 for each in above)
    assert below and all(each.cue.wall and each.at[0] < 0 and each.at[2] < 0 for each in below)
    steps = sounds("shouye", "shouye.iron", "foley.steps_stairs")
    assert {each.room for each in steps if abs(each.at[0]) < 1} == {"stairwell"}  # the listener's own
    assert {each.room for each in lines("shouye", "su") if each.part in ("cage", "lighter")} == {"basement"}


def lead(room, cue):
    """The decibels by which a cue is louder in the ear on its side."""
    power = (record(Take([(0, Room(room)), (0.1, cue)], 3)).samples ** 2).sum(axis=0)
    return 10 * np.log10(power[1] / power[0]) * np.sign(cue.at[0])


def test_night_watchs_clues_keep_their_side_through_walls_and_reverberation():
    clues = {}
    for each in walked("shouye").heard:
        before_the_choice = each.part in ("supper", "crash", "back", "doors", "whose", "plea", "descent")
        to_one_side = each.cue.wall and each.at[0]
        if before_the_choice and to_one_side:
            clues.setdefault(each.who or each.cue.id, each)
    assert {"su", "gao", "shouye.fall", "shouye.overhead", "shouye.pipe", "shouye.lid"} <= clues.keys()
    for name, each in clues.items():
        staged, plain = lead(each.room, each.cue), lead(None, replace(each.cue, wall=0))
        assert staged > max(2, 0.75 * plain), (name, staged, plain)
