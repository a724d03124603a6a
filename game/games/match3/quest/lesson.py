"""Meeting something new: it is heard alone, then named, and then its rule is told."""

from game.core.base.actions import Action
from game.core.kit import grid, lessons
from game.games.match3 import board as boards
from game.games.match3.board import NAMES, SPECIALS
from game.games.match3.quest import figure, words
from game.games.match3.quest.cascade import PERCH
from game.games.match3.quest.forecast import SMALL
from game.games.match3.quest.level import PIECES
from game.games.match3.quest.scene import QuestScene

CALL = 0.5  # seconds for a sound, before its name
TAUGHT = words.ANIMAL_NAMES[:-1]  # by Classic's lesson; and where nothing is heard, a name needs no lesson
BELLS = {"step": 3, "prize": 1}  # that are rung as an example
PRESSES = {"keys": Action.NEXT, "goals": Action.SURVEY, "focus": Action.DOUBLE}


async def meet(scene: QuestScene, again: bool) -> None:
    stage, level = scene.stage, scene.level
    known = TAUGHT if stage.profile.knows("match3.lesson") or scene.cursor.printed else ()
    animals = [NAMES[piece] for piece in level.dealt if NAMES[piece] not in known]
    bells = [] if scene.cursor.printed else ["step", *["prize"] * bool(level.goals.keys() - SMALL)]
    topics = [*animals, "keys", *bells[:1], *scene.things, *bells[1:]]
    topics += [*level.meet, *([level.rival.name] if level.rival else [])]
    due = [each for each in topics if lessons.due(stage, f"met.{each}") or (again and each not in animals)]
    if due:
        with lessons.lesson(stage, "quest"):
            await stage.tell(*[lessons.HOW_TO_SKIP] * (len(due) > 2))
            for topic in due:
                await _introduce(scene, topic)
                stage.profile.teach(f"match3.met.{topic}")
        scene.cursor.tip = None
        scene.feature()
    for each in topics:  # for the glossary, even if it was skipped or lessons are off
        stage.profile.teach(f"match3.met.{each}")


def _show(scene: QuestScene, topic: str) -> None:
    """For the eye: the key, or the pieces that are meant, or a picture of one that is yet to come."""
    pieces = SPECIALS if topic == "pair" else PIECES.get(topic, "")
    cells = scene.leaves if topic == "leaf" else boards.where(scene.shown.board, pieces)
    if topic in BELLS:  # which ring for the goals
        cells = [cell for goal in scene.level.goals for cell in scene.shown.targets(goal)]
    is_rival = scene.level.rival and scene.level.rival.name == topic
    scene.feature(cells, topic if is_rival or (topic in PIECES and not cells) else None)
    scene.cursor.tip = grid.Tip(scene.cursor.cell, PRESSES[topic]) if topic in PRESSES else None


async def _introduce(scene: QuestScene, topic: str) -> None:
    stage, ahead, rival = scene.stage, scene.place(scene.middle), scene.level.rival
    piece, rule = PIECES.get(topic, ""), f"quest.meet.{topic}"
    _show(scene, topic)
    if topic == "keys":
        await stage.tell("match3.help.next")
    elif topic in BELLS:
        for semitones in figure.SCALE[: BELLS[topic]]:
            stage.sound(f"match3.{topic}", ahead, pitch=2 ** (semitones / 12))
            await stage.linger(figure.GAPS[topic])
        await stage.linger(CALL)
        await stage.tell(rule)
    elif topic in scene.level.meet and topic != "chain":
        await stage.tell(rule)
    else:
        stage.sound(f"match3.{topic}", PERCH if rival and rival.name == topic else ahead)
        await stage.linger(CALL)
        name = "match3.move.chain" if topic == "chain" else words.name(topic)
        await stage.tell(name, *[rule] * (topic not in words.ANIMAL_NAMES))
    if piece and piece in SPECIALS:
        stage.sound(f"match3.blast.{topic}", scene.flight(topic))
        await stage.linger(2 * CALL)
