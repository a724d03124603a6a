"""The moments that every game has, so that they work alike: a question, and a result."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from game.core.base.actions import Action, Resumed
from game.core.content.phrases import Speech, line
from game.core.script.scene import Layout, Offer, Summary
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind

T = TypeVar("T")
Value = TypeVar("Value", covariant=True)
Errand = Callable[[], Awaitable[T | None]]  # opens a list, and gives what was chosen there

DEAF = 0.8  # seconds in which a result ignores the presses left over from play


async def ask(
    stage: Stage,
    prompt: Sequence[Speech],
    hints: Mapping[Action, Speech],
    title: Speech | None = None,
    text: Sequence[Speech] = (),
    layout: Layout = "list",
    summary: Summary | None = None,
) -> Action:
    """Wait for one of `hints`, which are drawn as buttons. `prompt` is for a player who has forgotten."""
    stage.offer = Offer(title, layout=layout, hints=hints, text=text, summary=summary)
    while not isinstance(given := await stage.input({*hints, Resumed.PAUSE}, prompt=prompt), Action):
        if stage.narrator.silent:
            stage.say(*prompt)
    stage.narrator.hush()
    stage.offer = Offer()
    return given


class Play(NamedTuple):
    """What the player has asked for next."""

    mode: str
    lesson: bool = False  # first
    afresh: bool = False  # giving up the mode's game in progress
    level: int = 0  # of a campaign; 0 is wherever the player has got to
    helped: bool = False


class Choice(NamedTuple, Generic[Value]):
    """Something else that a result offers."""

    value: Value
    hint: Speech
    prompt: Speech
    at_once: bool = False  # its prompt is said with the result, and not only to a player who waits


Detour = Choice[Errand[None]]  # on `left`; the result is waiting when it returns


class Outcome(NamedTuple):
    """How a game, or a level of it, has ended."""

    title: Speech  # only shown
    speech: Sequence[Speech]
    prompt: Speech = "common.result.again"
    hint: Speech = "common.hint.again"
    detour: Detour | None = None
    summary: Summary = Summary()


def announce(stage: Stage, earned: Sequence[Speech]) -> list[Speech]:
    """Ring for new achievements, and return what to say of them."""
    if earned:
        stage.sound("ui.achievement")
    return [line("common.achievement.new", name=name) for name in earned]


async def result(
    stage: Stage,
    outcome: Outcome,
    again: T,
    others: Choice[Errand[T]] | None = None,
    instead: Choice[T] | None = None,
    more: Mapping[Action, Choice[T | Errand[T]]] = {},
) -> T | None:
    """Returns `again`, `instead`, what is chosen from the list that `others` opens, or None to leave.

    `more` has further keys, each with a value or a list to open.
    """
    stage.scene.phase = "result"
    usual: dict[Action, Choice[T | Errand[T]] | None] = {Action.UP: instead, Action.RIGHT: others}
    usual[Action.LEFT] = outcome.detour
    offered = {action: each for action, each in (usual | {**more}).items() if each}
    hints = {Action.TAP: outcome.hint, Action.DOWN: "common.hint.lobby"}
    if stage.session.back_to_today:
        outcome, hints[Action.DOWN] = outcome._replace(prompt="common.result.today"), "common.pause.today"
    hints |= {action: each.hint for action, each in offered.items()}
    prompts = [outcome.prompt, *(each.prompt for each in offered.values())]
    summary = replace(outcome.summary, earned=stage.session.take_earned())
    stage.offer = Offer(outcome.title, hints=hints, text=outcome.speech, summary=summary)
    invitation = outcome.prompt
    for each in offered.values():
        if each.at_once:
            invitation = line("common.join.two", first=invitation, second=each.prompt)
    stage.read_out(*outcome.speech, *announce(stage, summary.earned), then=invitation)
    await stage.wait(DEAF, WaitKind.DEAF)
    while (
        given := await ask(stage, prompts, hints, outcome.title, outcome.speech, summary=summary)
    ) in offered:
        value = offered[given].value
        if not callable(value):
            return value
        if choice := await value():
            return choice
        stage.say(*prompts)
    return again if given is Action.TAP else None
