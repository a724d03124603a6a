"""The ways off a story's straight road: back to a choice, the shelf of endings, and starting over."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from game.core.base.actions import Action, Input
from game.core.content.phrases import Speech, line
from game.core.kit.menu import Menu, confirm
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.stories.sampler import sample
from game.games.stories.scene import CHOICES, DETAILS, ENDINGS, RELOAD, RESTART, STOCK, Scene
from game.storybook.rules import StoryState

COMMANDS: frozenset[Input] = frozenset(
    {RESTART, CHOICES, ENDINGS, DETAILS, RELOAD, STOCK, Action.PREVIOUS, Action.HINT}
)


@dataclass
class Leap(Exception):
    """Where the player has asked to be. With nothing named, it is the beginning."""

    choice: int | None = None  # of the save's trail
    encore: str = ""  # an ending to hear again
    seeking: str = ""  # an ending whose hint is being followed
    reload: bool = False  # here again, as the file now is


async def obey(show: Scene, command: Input) -> None:
    """Raises `Leap`, unless the player thinks better of it. A list opens over the story, which waits."""
    stage, leap = show.stage, None

    async def over(ask: Callable[[Scene, Stage], Awaitable[Leap | None]]) -> None:
        async def script(top: Stage) -> None:
            nonlocal leap
            leap = await ask(show, top)

        await stage.call(script)

    if command == DETAILS:
        await stage.tell(*show.own("lobby.details"))
    elif command == RELOAD:
        leap = Leap(reload=True)
    elif command == STOCK:
        await stage.call(sample)
    elif command == RESTART:
        await over(_restart)
    elif not show.explorable:
        await stage.tell("story.back.closed")
    elif command in (ENDINGS, Action.HINT):
        await over(endings)
    elif not show.save.trail:
        await stage.tell("story.back.none")
    elif command == CHOICES:
        await over(choices)
    else:
        leap = Leap(choice=-1)
    if leap:
        raise leap


async def _restart(show: Scene, stage: Stage) -> Leap | None:
    return Leap() if await confirm(stage, "story.restart.ask") else None


async def choices(show: Scene, stage: Stage) -> Leap | None:
    """The latest first."""
    entries = [
        Entry(str(index), show.label(mark), show.own(f"{mark.progress.scene}.recap"))
        for index, mark in enumerate(show.save.trail)
    ]
    target = await Menu("story.back.list", entries[::-1]).choose(stage)
    return Leap(choice=int(target)) if target else None


async def endings(show: Scene, stage: Stage) -> Leap | None:
    """One that is missing has no title here, only its hint."""
    story, found = show.story, show.save.found(show.story)
    entries = []
    for name in story.endings:
        if name in found:
            entries.append(
                Entry(name, f"{story.id}.{name}.ending", ["story.shelf.again"], "story.shelf.found")
            )
        else:
            afresh = ["story.shelf.afresh"] if show.phase == "result" else []
            back = afresh if _turning(show, name) is None else ["story.shelf.back"]
            entries.append(Entry(name, "story.shelf.missing", [*show.own(f"{name}.hint"), *back]))
    first = next((index for index, name in enumerate(story.endings) if name not in found), 0)
    menu = Menu("story.menu.endings", entries, first)
    opening: list[Speech] = [line("story.shelf.missed", n=len(entries) - len(found))]
    if not (target := await menu.choose(stage, opening if len(found) < len(entries) else None)):
        return None
    if target in found:
        return Leap(encore=target)
    show.seeking, choice = target, _turning(show, target)
    # With nothing yet done against the hint, the story goes on; or begins again, if it has ended.
    return None if choice is None and show.phase == "play" else Leap(choice, seeking=target)


def _turning(show: Scene, ending: str) -> int | None:
    """The first choice of this playthrough that went against an ending's hint, if another was on offer."""
    hint = show.story.endings[ending].hint
    for index, mark in enumerate(show.save.trail):
        if (meant := hint.gestures(mark.progress.scene)) and mark.progress.chosen not in meant:
            offered = StoryState(show.story, mark.choosing("").progress).options
            return index if offered.keys() & meant else None
    return None
