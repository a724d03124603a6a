"""Any story, from its title to its ending."""

from functools import partial

from game.core.base.actions import Action
from game.core.base.faults import BadInput
from game.core.content.manifest import OWN
from game.core.content.phrases import Speech, line
from game.core.kit.prompts import Choice, Outcome, result
from game.core.script.scene import Summary
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.games.stories import exploring, feats, questions
from game.games.stories.exploring import Leap
from game.games.stories.narration import Narration
from game.games.stories.save import Bookmark, Save
from game.games.stories.scene import Scene
from game.storybook.rules import Progress, StoryState
from game.storybook.story_pack import StoryPack

TO_ASK = 1.5  # seconds in which to ask for a warning's details


def pack_of(session: Session, story_id: str) -> StoryPack:
    """A player's own is read afresh, as its author may be at work on it."""
    library, before = session.library, session.library.opened(story_id)
    pack = library.reread(story_id) if story_id.startswith(OWN) else library.pack(story_id)
    assert isinstance(pack, StoryPack)
    if isinstance(before, StoryPack) and before.story is not pack.story:
        session.history.clear()  # some of its lines may be gone
    return pack


async def play(stage: Stage) -> None:
    pack, save = pack_of(stage.session, stage.game), stage.load(Save)
    stage.scene = show = Scene(stage, save, pack)
    opening: list[Speech] = ["common.practice.begins"] if stage.practice else []
    if start := stage.session.starts.pop(stage.game, None):
        save.bookmark, save.trail = Bookmark(Progress(start.scene)), []
    elif not save.fit(pack.story):
        opening.append("story.resume.changed")
    feats.judge(show)
    leap: Leap | None = None
    heard = len(save.heard)
    try:
        while True:
            try:
                await _follow(show, leap, opening)
                if not (leap := await _result(show)):
                    return
            except Leap as asked:
                leap = asked
            opening = []
            if leap.reload:
                stage.scene = show = _reloaded(show)
    finally:
        if len(save.heard) > heard:
            stage.save(save)


def _reloaded(show: Scene) -> Scene:
    """As the file now is. One that has a fault is named, and the story goes on as it was."""
    stage, save = show.stage, show.save
    show.staging.cut_short()
    try:
        pack = pack_of(stage.session, stage.game)
    except BadInput as fault:
        stage.session.notices.append(fault)
        return show
    stage.narrator.forget()
    save.bookmark = show.begun
    if not save.fit(pack.story):
        stage.narrate("story.resume.changed")
    return Scene(stage, save, pack)


async def _follow(show: Scene, leap: Leap | None, opening: list[Speech]) -> None:
    """From where the player has asked to be, or else from where they left off, to an ending."""
    stage, save, narration = show.stage, show.save, Narration(show)
    if leap and leap.encore:
        await _encore(show, narration, leap.encore)
        if not save.bookmark:
            return
        narration.passing = False
    elif leap and leap.choice is not None:
        save.go_back(leap.choice)
    elif (leap and not leap.reload) or not save.bookmark:
        save.start_over()
    if leap:
        stage.save(save)
    show.set_up(save.bookmark or Bookmark(StoryState(show.story).progress))
    if leap and leap.choice is not None:
        stage.sound("ui.rewind")
        await narration.tell(*show.recap(), until=[Action.NEXT])
        narration.passing = True
    elif leap and leap.reload and save.bookmark:
        stage.sound("ui.rewind")
    elif mark := save.bookmark:
        choice = [line("story.resume.chose", label=show.label(mark))] if mark.progress.chosen else []
        back = [] if stage.practice else ["story.resume.back"]
        await narration.preface(*opening, *back, *show.recap(), *choice)
    else:
        narration.passing = bool(leap and leap.seeking)
        await narration.preface(*opening, *show.own("lobby.title"), *show.own("lobby.warning"))
        await _offer_details(show, narration)
    await _tell(show, narration)


async def _offer_details(show: Scene, narration: Narration) -> None:
    """Only before the first hearing. After that they are in the menu."""
    if (details := show.own("lobby.details")) and not (show.save.heard or show.save.endings):
        offered = await narration.tell("story.warning.more", until=[Action.UP])
        if offered is Action.UP or await narration.linger(TO_ASK, [Action.UP]) is Action.UP:
            await narration.tell(*details, "story.warning.leave")
            await narration.linger(2 * TO_ASK)


async def _tell(show: Scene, narration: Narration) -> None:
    stage, save, telling = show.stage, show.save, show.telling
    while not telling.ending:
        if telling.options or show.recap():
            show.keep()
        before = show.mark()
        show.begun = before
        await narration.perform()
        if telling.options:
            narration.passing = False
            kind = questions.Where if telling.question() else questions.Choice
            telling.choose(*await kind(show, narration).ask())
            save.chose(before, telling.progress.chosen)
            show.keep()
            continue
        try:
            telling.go_on()
            show.staging.traces.grow_old()
        except BadInput as fault:
            # Or every visit would resume into the same dead end.
            save.go_back(-1) if save.trail else save.start_over()
            stage.save(save)
            raise BadInput(show.pack.bundle.name, fault.message) from None
    finale = show.mark()
    await narration.perform()
    save.finish(telling.ending, finale)
    feats.judge(show)
    show.seeking = ""
    stage.save(save)


async def _encore(show: Scene, narration: Narration, name: str) -> None:
    """An ending as it was last come to; or, from a save that doesn't say, with the least that it needs."""
    least = Bookmark(Progress(next(iter(show.story.scenes)), dict(show.story.endings[name].needs)))
    finale = show.save.finales.get(name, least)
    show.set_up(finale if finale.fits(show.story) else least)
    show.telling.ending = name
    await narration.perform()


async def _result(show: Scene) -> Leap | None:
    stage, title = show.stage, f"{show.story.id}.{show.telling.ending}.ending"
    speech = [line("story.result.ending", title=title), show.endings_found()]
    # No ending is a win or a loss, so the card stamps how much of the shelf is filled.
    shelf = line("story.seen.shelf", n=len(show.save.found(show.story)), total=len(show.story.endings))
    outcome = Outcome(title, speech, "story.result.again", summary=Summary(grade=shelf))
    shelved = Choice(
        partial(exploring.endings, show, stage), "story.menu.endings", "story.result.endings", True
    )
    if not show.save.trail:
        return await result(stage, outcome, Leap(), shelved)
    listed = Choice(partial(exploring.choices, show, stage), "story.menu.choices", "story.result.choices")
    back = Choice(Leap(choice=-1), "story.menu.previous", "story.result.back")
    return await result(stage, outcome, Leap(), shelved, more={Action.UP: listed, Action.PREVIOUS: back})
