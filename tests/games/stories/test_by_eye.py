"""A story with the sound off: its labels, its options, the line being answered and the evidence."""

from itertools import combinations
from random import Random

import pytest

from game.core.audio.routes import heard_from
from game.core.base.actions import Action
from game.drawing.widgets import Box
from tests.games.stories.playing import EXAMPLE, SIX, follow, listen, ours, start_own, write

SHOWN, QUICK = "view='3d'", "tutorials=false"
WIDE, UPRIGHT = (320, 180), (180, 320)


def drawn(screen, node):
    """What a node covers of the flat layer."""
    low, high = node.get_tight_bounds(screen.window.flat)
    return Box((low.x + high.x) / 2, (low.z + high.z) / 2, high.x - low.x, high.z - low.z)


def overlap(a, b):
    return abs(a.x - b.x) < (a.width + b.width) / 2 and abs(a.y - b.y) < (a.height + b.height) / 2


def inside(screen, box):
    across, up = screen.window.half
    return abs(box.x) + box.width / 2 <= across and abs(box.y) + box.height / 2 <= up


def tags(screen):
    """Each label's box, with its words."""
    shown = [tag for tag in screen.view.hud.find_all_matches("tags/tag") if not tag.is_hidden()]
    return [(drawn(screen, tag), tag.find("+TextNode").node().get_wtext()) for tag in shown]


def check_labels(screen):
    view, labels = screen.view, tags(screen)
    across, up = screen.window.half
    kept_clear = [
        Box(across - 0.08, up - 0.08, 0.16, 0.16),
        *(drawn(screen, key.node) for key in view.buttons),
    ]
    kept_clear += [name.owner for name in view.labels.placed if name.owner.width]
    heads = [(*figure.node.get_pos().xy, 1) for figure in view.figures.values() if figure.presence == 1]
    kept_clear += [Box(*view.project(head), 0.05, 0.05) for head in heads]
    for (a, first), (b, second) in combinations(labels, 2):
        assert not overlap(a, b), (first, second)
    for box, text in labels:
        assert inside(screen, box) and not any(overlap(box, each) for each in kept_clear), text


def check_options(screen):
    keys = {key.target: drawn(screen, key.node) for key in screen.view.buttons}
    assert set(screen.player.look()["options"]) <= set(keys)
    assert all(inside(screen, box) for box in keys.values())
    assert not any(overlap(a, b) for a, b in combinations(keys.values(), 2))
    for action, box in keys.items():
        others = [other for each, other in keys.items() if each is not action]
        assert action is not Action.LEFT or box.x + box.width / 2 < 0
        assert action is not Action.RIGHT or box.x - box.width / 2 > 0
        assert action is not Action.UP or all(box.y > other.y for other in others)
        beside = [keys[each] for each in (Action.LEFT, Action.RIGHT, Action.UP) if each in keys]
        assert action is not Action.DOWN or all(box.y < other.y for other in beside)


def check_evidence(screen):
    """Each sound of the question is named, on the side that the ear has it."""
    stage = screen.player.director.game
    named = {name.text: name.owner.x for name in screen.view.labels.placed if "evidence" in str(name.key)}
    for _, beat in stage.scene.telling.question():
        if beat.sound:
            side = heard_from(beat.to[-1] if beat.to else beat.at, stage.facing)[0]
            marks = [x for text, x in named.items() if stage.session.book.sound_name(beat.sound) in text]
            assert any(x * side > 0 or abs(x) + abs(side) < 0.01 for x in marks), beat.sound


@pytest.mark.parametrize(("lang", "size"), [("en", UPRIGHT), ("zh", WIDE)])
@pytest.mark.parametrize("story_id", SIX)
def test_a_whole_play_can_be_followed(play, watch, story_id, lang, size):
    player, random = play(story_id, SHOWN, QUICK, lang=lang), Random(lang)
    screen, story = watch(player, size), ours(story_id)
    while player.look()["phase"] != "result":
        if not player.director.ready:
            player.do("wait 4")
            check_labels(screen)
            continue
        player.do("wait 5")
        check_labels(screen)
        check_options(screen)
        check_evidence(screen)
        lines = [said["text"] for said in player.heard.of("say") if said["id"] in story.lines]
        assert set(lines[-3 if player.look()["asks"] == "where" else -1 :]) & set(screen.texts())
        player.do(random.choice(player.look()["options"]))


@pytest.mark.parametrize("story_id", SIX)
def test_every_question_of_where_shows_its_evidence_even_if_the_picture_comes_on_late(play, watch, story_id):
    for name in [name for name, scene in ours(story_id).scenes.items() if scene.where]:
        player = play(story_id, SHOWN, QUICK, scene=name)
        listen(player)
        player.do("wait 8")
        screen = watch(player, WIDE)
        check_evidence(screen)
        check_labels(screen)


def test_the_question_stays_with_what_each_voice_said_and_a_side_can_be_clicked(play, watch):
    player = play("yinian", SHOWN, QUICK, scene="witness")
    screen = watch(player)
    listen(player)
    player.do("wait 8")
    assert {"Which do I turn to?", "1. Sixteen: Me! I knew him first!"} <= set(screen.texts())
    assert screen.texts().count("The girl on the left.") == 1
    screen.click_text("The girl on the left.")
    listen(player)
    assert player.look()["scene"] == "apprentice" and "Which do I turn to?" not in screen.texts()


def test_a_question_shows_nobody_whom_it_does_not_let_you_hear(play, watch):
    player = play("shouye", SHOWN, QUICK, "picture.still=true", scene="doors")
    screen = watch(player)
    listen(player)
    assert {"Ms Su", "Gao", "Light rapping", "Pounding"} <= set(screen.texts())
    follow(player, ["tap"])
    assert not {"Ms Su", "Gao", "Light rapping", "Pounding"} & set(screen.texts())
    assert [text for _, text in tags(screen) if "Static" in text]


def test_the_lesson_is_by_eye_with_the_options_in_view(play, watch, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play, SHOWN)
    screen = watch(player)
    player.until("story.lesson.turn_seen")
    assert {"Ask who it is.", "Keep still."} <= set(screen.texts()) and not screen.view.buttons


def test_ones_own_story_gets_a_figure_and_the_set_of_its_room(play, watch, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play, SHOWN, "picture.still=true")
    screen = watch(player)
    listen(player)
    player.do("up", "wait 0.5")
    assert screen.view.scenery.name == "room" and screen.view.figures["neighbour"].node.get_x() < 0


def test_the_light_goes_down_with_the_story(play, watch, tmp_path):
    def brightness():
        player, _ = start_own(play, SHOWN, QUICK, "picture.still=true")
        listen(player)
        return watch(player).pixels()[:250].mean()

    write(tmp_path, EXAMPLE)
    lit = brightness()
    write(tmp_path, EXAMPLE.replace("beats = [\n", "beats = [{ light = 0 },\n", 1))
    assert brightness() < 0.8 * lit


def test_a_power_cut_lasts_until_the_next_visit(play, watch):
    player = play("shouye", SHOWN, QUICK, "picture.still=true")
    listen(player)
    lit = watch(player).pixels()[:200].mean()
    follow(player, ["tap", "right", "tap", "right", "left"])
    player = play("shouye", SHOWN, QUICK, "picture.still=true")
    listen(player)
    assert watch(player).pixels()[:200].mean() < 0.8 * lit


@pytest.mark.parametrize("story_id", SIX)
def test_no_two_speakers_of_a_story_look_alike(story_id):
    placed = [speaker for speaker in ours(story_id).speakers.values() if speaker.at]
    assert len({each.figure for each in placed}) == len({each.colour for each in placed}) == len(placed)
