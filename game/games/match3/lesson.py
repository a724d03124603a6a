"""The first lesson: meet the animals, make one swap by hand and one from the list."""

from game.core.base.actions import Action
from game.core.content.phrases import Speech
from game.core.kit.grid import Tip, towards
from game.core.kit.lessons import HOW_TO_SKIP, lesson
from game.games.match3 import board as boards
from game.games.match3 import rules
from game.games.match3.board import NAMES, SIZE
from game.games.match3.classic import ClassicScene, ClassicTurns
from game.games.match3.rules import Level, Standing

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
MIDDLE = (SIZE // 2, SIZE // 2)
START = (MIDDLE[0], MIDDLE[1] - 1)
FROGS = (MIDDLE, (MIDDLE[0] - 1, MIDDLE[1] - 1), (MIDDLE[0] - 1, MIDDLE[1] + 1))
CALL = 0.35  # seconds for an animal's call, before its name


async def teach(scene: ClassicScene) -> None:
    level = Level(1, BOARD, rules.moves(scene.tuning, 1) + 2)
    scene.set_out(level)
    scene.banked = 0
    scene.cursor.cell = START
    with lesson(scene.stage) as given:
        await _introduce(scene)
        await _practise(scene, level)
    scene.lesson = scene.cursor.tip = None
    scene.feature()
    if not given.skipped:
        with lesson(scene.stage):
            await scene.stage.tell("match3.lesson.done")


async def _introduce(scene: ClassicScene) -> None:
    stage = scene.stage
    await stage.tell("match3.lesson.opening", HOW_TO_SKIP)
    for piece in sorted(set(BOARD), key=list(NAMES).index):
        scene.feature(boards.where(BOARD, piece))
        stage.sound(f"match3.{NAMES[piece]}", scene.place(MIDDLE))
        await stage.linger(CALL)
        await stage.tell(f"match3.piece.{NAMES[piece]}")
    scene.feature()
    await stage.tell("match3.help.goal", *scene.cursor.by_ear("grid.help.sounds"))


async def _practise(scene: ClassicScene, level: Level) -> None:
    """It asks for whatever comes next from where the player is, so wandering off breaks nothing."""

    def settle(level: Level) -> Standing:
        """Nothing is won or lost."""
        if not boards.swaps(level.board):
            level.shuffle(scene.tuning, scene.stage.random)
            return "stuck"
        return "open"

    turns, moves = ClassicTurns(scene, level, settle), level.moves
    while level.moves > moves - 2:
        step, scene.cursor.tip = _step(scene, swapped=level.moves < moves, toured=turns.finder.toured)
        if step != scene.lesson and not turns.cascade.held:
            scene.lesson = step
            scene.cursor.then_say(step)
        if level.moves == moves:
            offered = scene.offered[:2] if scene.offered else ()
            scene.feature([*FROGS, START, scene.cursor.cell, *offered])
        await turns.turn()


def _step(scene: ClassicScene, swapped: bool, toured: bool) -> tuple[Speech, Tip]:
    here = scene.cursor.cell
    if scene.offered:
        return "match3.lesson.play", Tip(max(scene.offered.start, scene.offered.end), Action.TAP)
    if swapped:
        return "match3.lesson.again" if toured else "match3.lesson.next", Tip(here, Action.NEXT)
    if here == MIDDLE and scene.selected:
        return "match3.lesson.swap", Tip(here, Action.UP)
    if here == MIDDLE or scene.selected:
        return "match3.lesson.put_down" if scene.selected else "match3.lesson.select", Tip(here, Action.TAP)
    return "match3.lesson.find" if here == START else "match3.lesson.lost", Tip(MIDDLE, towards(here, MIDDLE))
