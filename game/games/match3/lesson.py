"""The first lesson: meet the animals, make one swap by hand and one from the list."""

from game.core import grid
from game.core.actions import Action, Input
from game.core.phrases import Speech
from game.core.scene import SKIP, Offer
from game.games.match3 import board as boards
from game.games.match3 import rules
from game.games.match3.board import NAMES, SIZE
from game.games.match3.forest import MIDDLE, Forest
from game.games.match3.rules import Level, Outcome
from game.games.match3.table import Table

# The frog in the middle goes up, between two more.
BOARD = "".join(
    (
        "123401234",
        "340123401",
        "012342123",
        "234020341",
        "402103212",
        "1#3241034",
        "310422140",
        "024134203",
        "241301321",
    )
)
START = (MIDDLE[0], MIDDLE[1] - 1)
CALL = 0.35  # seconds for an animal's call, before its name
SKIPS: set[Input] = {Action.DOWN, SKIP}
CLOSING = ("match3.lesson.done", "match3.help.menu")


async def teach(forest: Forest) -> None:
    stage = forest.stage
    level = Level(1, BOARD, rules.moves(forest.tuning, 1) + 2)
    forest.set_out(level)
    forest.phase, forest.cursor.cell = "tutorial", START
    finished = await _introduce(forest) and await _practise(forest, level)
    forest.lesson = None
    if finished:
        await stage.tell(*CLOSING, until={SKIP})


async def _introduce(forest: Forest) -> bool:
    """False if the player skips the lesson."""
    stage = forest.stage
    stage.offer = Offer(hints={Action.DOWN: "common.pause.skip_lesson"})
    # Printed, all of this is over before a key can be typed.
    skip = "match3.lesson.skip_in_menu" if forest.cursor.printed else "match3.lesson.skip"
    try:
        if await stage.tell("match3.lesson.opening", skip, until=SKIPS):
            return False
        for piece in sorted(set(BOARD), key=list(NAMES).index):
            forest.hinted = [cell for cell in boards.CELLS if forest.piece(cell) == piece]
            stage.sound(f"match3.{NAMES[piece]}", grid.place(MIDDLE, SIZE))
            if await stage.linger(CALL, SKIPS) in SKIPS:
                return False
            if await stage.tell(f"match3.piece.{NAMES[piece]}", until=SKIPS):
                return False
        forest.hinted = ()
        return not await stage.tell(
            "match3.help.goal", *forest.cursor.by_ear("grid.help.sounds"), until=SKIPS
        )
    finally:
        stage.offer = Offer()


async def _practise(forest: Forest, level: Level) -> bool:
    """It asks for whatever comes next from where the player is, so wandering off breaks nothing."""

    def settle() -> Outcome:
        if not boards.swaps(level.board):
            level.shuffle(forest.tuning, forest.stage.random)
            return "stuck"
        return "open"

    table, moves = Table(forest, level, settle), level.moves
    while level.moves > moves - 2 and not table.abandoned:
        step = _step(forest, swapped=level.moves < moves, toured=table.scout.toured)
        if step != forest.lesson and not table.cascade.held:
            forest.lesson = step
            forest.cursor.then_say(step)
        if level.moves == moves and not forest.hinted:
            forest.hinted = [MIDDLE]
        await table.turn()
    return not table.abandoned


def _step(forest: Forest, swapped: bool, toured: bool) -> Speech:
    if forest.offered:
        return "match3.lesson.play"
    if swapped:
        return "match3.lesson.again" if toured else "match3.lesson.next"
    if forest.cursor.cell == MIDDLE:
        return "match3.lesson.swap" if forest.selected else "match3.lesson.select"
    if forest.selected:
        return "match3.lesson.put_down"
    return "match3.lesson.find" if forest.cursor.cell == START else "match3.lesson.lost"
