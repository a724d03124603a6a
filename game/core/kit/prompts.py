"""The moments that every game has, so that they work alike: a question, and a result."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from game.core.base.actions import Action, Resumed
from game.core.content.phrases import Speech
from game.core.script.scene import Offer
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind

T = TypeVar("T")

DEAF = 0.8  # seconds in which a result ignores the presses left over from play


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


class Outcome(NamedTuple):
    """How a game, or a level of it, has ended."""

    title: Speech  # only shown
    speech: Sequence[Speech]
    prompt: Speech = "common.result.again"
    hint: Speech = "common.hint.again"


async def result(
    stage: Stage, outcome: Outcome, again: T, others: Callable[[], Awaitable[T | None]] | None = None
) -> T | None:
    """Returns `again`, None for the lobby, or what is chosen from the list that `others` opens."""
    stage.scene.phase = "result"
    hints, prompts = {Action.TAP: outcome.hint, Action.DOWN: "common.hint.lobby"}, [outcome.prompt]
    if others:
        hints[Action.RIGHT] = "common.hint.modes"
        prompts.append("common.result.modes")
    stage.offer = Offer(outcome.title, hints=hints, text=outcome.speech)
    stage.read_out(*outcome.speech, then=outcome.prompt)
    await stage.wait(DEAF, WaitKind.DEAF)
    while (given := await ask(stage, prompts, hints, outcome.title, outcome.speech)) is Action.RIGHT:
        if others and (choice := await others()):
            return choice
        stage.say(*prompts)
    return again if given is Action.TAP else None
