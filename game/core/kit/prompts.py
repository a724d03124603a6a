"""The moments that every game has, so that they work alike: a question, the opening prompt, a result."""

from collections.abc import Callable, Mapping, Sequence

from game.core.base.actions import Action, Resumed
from game.core.content.phrases import Speech
from game.core.kit.menu import Menu
from game.core.script.scene import Entry, Offer
from game.core.script.stage import Stage

PLAY, LESSON, LEAVE = "play", "lesson", "leave"
DEAF = 0.8  # seconds in which a result ignores the presses left over from play

Modes = Callable[[], Sequence[Entry]]


async def ask(
    stage: Stage,
    prompt: Sequence[Speech],
    hints: Mapping[Action, Speech],
    title: Speech | None = None,
    text: Sequence[Speech] = (),
) -> Action:
    """Wait for one of `hints`, which are drawn as buttons. `prompt` is for a player who has forgotten."""
    stage.offer = Offer(title, hints=hints, text=text)
    while not isinstance(given := await stage.input({*hints, Resumed.PAUSE}, prompt=prompt), Action):
        if stage.narrator.silent:
            stage.say(*prompt)
    stage.narrator.hush()
    stage.offer = Offer()
    return given


async def opening(stage: Stage, visited: bool, prompt: Speech, modes: Modes) -> str:
    """How a game with modes begins: PLAY, LESSON, LEAVE or the target of one of `modes`."""
    if not stage.settings["tutorials"]:
        return PLAY
    if not visited:
        return LESSON
    stage.scene.phase = "menu"
    hints = {
        Action.TAP: "common.hint.play",
        Action.UP: "common.hint.lesson",
        Action.RIGHT: "common.hint.modes",
        Action.DOWN: "common.hint.lobby",
    }
    while True:
        stage.say(prompt)
        given = await ask(stage, [prompt], hints, f"{stage.game}.lobby.title")
        if given is not Action.RIGHT:
            return {Action.TAP: PLAY, Action.UP: LESSON, Action.DOWN: LEAVE}[given]
        if mode := await Menu("common.hint.modes", modes()).choose(stage):
            return mode


async def result(
    stage: Stage,
    title: Speech,
    speech: Sequence[Speech],
    modes: Modes | None = None,
    prompt: Speech = "common.result.again",
    hint: Speech = "common.hint.again",
) -> str:
    """Give a result: PLAY, LEAVE or the target of one of `modes`. `title` is only shown."""
    stage.scene.phase = "result"
    hints = {Action.TAP: hint, Action.DOWN: "common.hint.lobby"}
    prompts = [prompt]
    if modes:
        hints[Action.RIGHT] = "common.hint.modes"
        prompts.append("common.result.modes")
    stage.offer = Offer(title, hints=hints, text=speech)
    stage.read_out(*speech, prompt)
    await stage.wait(DEAF, deaf=True)
    while (given := await ask(stage, prompts, hints, title, speech)) is Action.RIGHT and modes:
        if mode := await Menu("common.hint.modes", modes()).choose(stage):
            return mode
        stage.say(*prompts)
    return PLAY if given is Action.TAP else LEAVE
