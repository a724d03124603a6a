"""The first lesson: four arrows, no timer and no way to lose. The advice follows whatever is done."""

from collections.abc import Callable

from game.core.base.actions import Action
from game.core.content.phrases import Speech, line
from game.core.kit.grid import Tip, towards
from game.core.kit.lessons import HOW_TO_SKIP, due, lesson
from game.core.script.scene import Offer
from game.games.arrows import rules, sounds
from game.games.arrows.progress import Progress
from game.games.arrows.scene import Scene
from game.games.arrows.table import HINTS, Table

BOARD = (">^..", "....", "...v", "...>")
FIRST, BLOCKER = (0, 0), (0, 1)
PING = "ping"  # taught in the lesson, and told to those who had the lesson before there was one


async def teach(scene: Scene, mode: str) -> None:
    stage = scene.stage
    scene.lay_out(Progress(mode, level=1, layout=BOARD, board=BOARD))
    with lesson(stage) as given:
        await basics(scene)
    if not given.skipped:
        with lesson(stage):
            stage.sound("arrows.win")
            await stage.tell(line("arrows.lesson.done", n=scene.tuning.mistakes), "arrows.lesson.timer")


async def basics(table: Table) -> None:
    """On BOARD, within a lesson."""
    stage = table.stage
    stage.profile.teach(f"{stage.game}.{PING}")
    stage.sound("arrows.deal")
    stage.narrate("arrows.lesson.rule", *table.cursor.by_ear("arrows.lesson.ping"), HOW_TO_SKIP)
    await practise(table, _first_advice)


async def practise(table: Table, advise: Callable[[Table], str]) -> None:
    """Until the board is clear."""
    stage, advised = table.stage, ""
    stage.offer = Offer(hints={action: HINTS[action] for action in (Action.TAP, Action.NEXT, Action.FOLLOW)})
    while rules.arrows(table.board):
        if (now := advise(table)) != advised:
            table.cursor.then_say(advised := now)
        table.cursor.tip = _tip(table, now)
        await table.answer(await table.input([now, HOW_TO_SKIP]))
    table.cursor.tip = None


def _tip(table: Table, advice: str) -> Tip:
    """The advice, for the eye: the arrow that it leads to, and the press."""
    cursor, step = table.cursor, advice.rpartition(".")[2]
    if step in ("try", "launch", "go"):
        return Tip(cursor.cell, Action.TAP)
    if table.stage.session.input.device == "pointer" and (free := rules.free(table.board)):
        return Tip(free[0], Action.TAP)  # a click needs no cursor
    if step == "move":
        return Tip(BLOCKER, towards(cursor.cell, BLOCKER))
    if step == "jump":
        return Tip(cursor.neighbour(forward=True), Action.NEXT)
    return Tip(cursor.shot.path[-1] if cursor.shot else cursor.waiting[-1], Action.FOLLOW)


def advice(table: Table) -> str:
    """For any board. A pointer has `follow` only in the board menu, which a lesson lacks."""
    cursor, follows = table.cursor, table.stage.session.input.device != "pointer"
    if not (shot := cursor.shot):
        return "arrows.lesson.back" if follows and cursor.waiting else "arrows.lesson.jump"
    if shot.end != "blocked":
        return "arrows.lesson.go" if sounds.tangled(shot) else "arrows.lesson.launch"
    by_an_arrow = shot.blocker in rules.arrows(table.board)
    return "arrows.lesson.follow" if follows and by_an_arrow else "arrows.lesson.jump"


def _first_advice(table: Table) -> str:
    cell = table.cursor.cell
    if cell == FIRST and not table.shots:
        return "arrows.lesson.try"
    if BLOCKER in rules.arrows(table.board) and cell not in rules.free(table.board):
        return "arrows.lesson.move"
    return advice(table)


def tips(table: Table, anyway: bool) -> list[Speech]:
    """For the first board after the lesson, and once for a player who has not met the ping."""
    stage = table.stage
    if not due(stage, PING):
        return table.controls()[1:] if anyway else []
    stage.profile.teach(f"{stage.game}.{PING}")
    return [*table.cursor.by_ear("arrows.lesson.ping"), *table.controls()[1:]]
