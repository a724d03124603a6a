"""The first lesson: meet the animals, make one swap by hand and one from the list."""

from game.core.content.phrases import Speech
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
CALL = 0.35  # seconds for an animal's call, before its name


async def teach(scene: ClassicScene) -> None:
    level = Level(1, BOARD, rules.moves(scene.tuning, 1) + 2)
    scene.set_out(level)
    scene.banked = 0
    scene.cursor.cell = START
    with lesson(scene.stage) as given:
        await _introduce(scene)
        await _practise(scene, level)
    scene.lesson = None
    if not given.skipped:
        with lesson(scene.stage):
            await scene.stage.tell("match3.lesson.done")


async def _introduce(scene: ClassicScene) -> None:
    stage = scene.stage
    await stage.tell("match3.lesson.opening", HOW_TO_SKIP)
    for piece in sorted(set(BOARD), key=list(NAMES).index):
        scene.hinted = [cell for cell in boards.CELLS if scene.piece(cell) == piece]
        stage.sound(f"match3.{NAMES[piece]}", scene.place(MIDDLE))
        await stage.linger(CALL)
        await stage.tell(f"match3.piece.{NAMES[piece]}")
    scene.hinted = ()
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
        step = _step(scene, swapped=level.moves < moves, toured=turns.finder.toured)
        if step != scene.lesson and not turns.cascade.held:
            scene.lesson = step
            scene.cursor.then_say(step)
        if level.moves == moves and not scene.hinted:
            scene.hinted = [MIDDLE]
        await turns.turn()


def _step(scene: ClassicScene, swapped: bool, toured: bool) -> Speech:
    if scene.offered:
        return "match3.lesson.play"
    if swapped:
        return "match3.lesson.again" if toured else "match3.lesson.next"
    if scene.cursor.cell == MIDDLE:
        return "match3.lesson.swap" if scene.selected else "match3.lesson.select"
    if scene.selected:
        return "match3.lesson.put_down"
    return "match3.lesson.find" if scene.cursor.cell == START else "match3.lesson.lost"
