"""The first lesson: meet the animals, make one swap by hand and one from the list."""

from game.core.base.actions import Action, Input
from game.core.content.phrases import Speech
from game.core.kit import grid
from game.core.script.scene import SKIP, Offer
from game.games.match3 import board as boards
from game.games.match3 import rules
from game.games.match3.board import NAMES, SIZE
from game.games.match3.rules import Level, Standing
from game.games.match3.scene import MIDDLE, Scene
from game.games.match3.turns import Turns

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


async def teach(scene: Scene) -> None:
    stage = scene.stage
    level = Level(1, BOARD, rules.moves(scene.tuning, 1) + 2)
    scene.set_out(level)
    scene.phase, scene.cursor.cell = "tutorial", START
    finished = await _introduce(scene) and await _practise(scene, level)
    scene.lesson = None
    if finished:
        await stage.tell(*CLOSING, until={SKIP})


async def _introduce(scene: Scene) -> bool:
    """False if the player skips the lesson."""
    stage = scene.stage
    stage.offer = Offer(hints={Action.DOWN: "common.pause.skip_lesson"})
    # Printed, all of this is over before a key can be typed.
    skip = "match3.lesson.skip_in_menu" if scene.cursor.printed else "match3.lesson.skip"
    try:
        if await stage.tell("match3.lesson.opening", skip, until=SKIPS):
            return False
        for piece in sorted(set(BOARD), key=list(NAMES).index):
            scene.hinted = [cell for cell in boards.CELLS if scene.piece(cell) == piece]
            stage.sound(f"match3.{NAMES[piece]}", grid.place(MIDDLE, SIZE))
            if await stage.linger(CALL, SKIPS) in SKIPS:
                return False
            if await stage.tell(f"match3.piece.{NAMES[piece]}", until=SKIPS):
                return False
        scene.hinted = ()
        return not await stage.tell("match3.help.goal", *scene.cursor.by_ear("grid.help.sounds"), until=SKIPS)
    finally:
        stage.offer = Offer()


async def _practise(scene: Scene, level: Level) -> bool:
    """It asks for whatever comes next from where the player is, so wandering off breaks nothing."""

    def settle() -> Standing:
        if not boards.swaps(level.board):
            level.shuffle(scene.tuning, scene.stage.random)
            return "stuck"
        return "open"

    turns, moves = Turns(scene, level, settle), level.moves
    while level.moves > moves - 2 and not turns.abandoned:
        step = _step(scene, swapped=level.moves < moves, toured=turns.finder.toured)
        if step != scene.lesson and not turns.cascade.held:
            scene.lesson = step
            scene.cursor.then_say(step)
        if level.moves == moves and not scene.hinted:
            scene.hinted = [MIDDLE]
        await turns.turn()
    return not turns.abandoned


def _step(scene: Scene, swapped: bool, toured: bool) -> Speech:
    if scene.offered:
        return "match3.lesson.play"
    if swapped:
        return "match3.lesson.again" if toured else "match3.lesson.next"
    if scene.cursor.cell == MIDDLE:
        return "match3.lesson.swap" if scene.selected else "match3.lesson.select"
    if scene.selected:
        return "match3.lesson.put_down"
    return "match3.lesson.find" if scene.cursor.cell == START else "match3.lesson.lost"
