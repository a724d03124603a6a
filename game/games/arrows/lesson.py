"""The first lesson: three arrows, no timer and no way to lose. The advice follows whatever is done."""

from game.core.base.actions import Action, Input
from game.core.content.phrases import line
from game.core.kit.lessons import HOW_TO_SKIP, lesson
from game.core.script.scene import Offer
from game.games.arrows import rules
from game.games.arrows.progress import Progress
from game.games.arrows.scene import ACCEPT, Scene

BOARD = (">^..", "....", "...v", "....")
FIRST, BLOCKER = (0, 0), (0, 1)
HINTS = {Action.TAP: "arrows.shown.launch", Action.NEXT: "arrows.menu.next"}


async def teach(scene: Scene) -> None:
    stage, run = scene.stage, Progress(level=1, layout=BOARD, board=BOARD)
    scene.lay_out(run)
    with lesson(stage) as given:
        stage.offer = Offer(hints=HINTS)
        stage.sound("arrows.deal")
        stage.narrate("arrows.lesson.rule", HOW_TO_SKIP)
        early: Input | None = None
        advised = ""
        while run.left:
            advice = _advice(scene)
            if advice != advised and not early:
                scene.cursor.then_say(advised := advice)
            pressed = early or await scene.cursor.input(ACCEPT, prompt=[advice, HOW_TO_SKIP])
            early, run.mistakes = await scene.answer(pressed), 0
    if not given.skipped:
        with lesson(stage):
            stage.sound("arrows.win")
            await stage.tell(line("arrows.lesson.done", n=scene.tuning.mistakes), "arrows.lesson.timer")


def _advice(scene: Scene) -> str:
    board, cell = scene.run.board, scene.cursor.cell
    if cell in rules.free(board):
        return "arrows.lesson.launch"
    if cell == FIRST and not scene.shots:
        return "arrows.lesson.try"
    return "arrows.lesson.move" if BLOCKER in rules.arrows(board) else "arrows.lesson.jump"
