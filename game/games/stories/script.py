"""Any story, from its title to its ending."""

from game.core.base.faults import BadInput
from game.core.content.phrases import Speech, line
from game.core.kit.prompts import Outcome, result
from game.core.script.stage import Stage
from game.games.stories.save import Bookmark, Save
from game.games.stories.scene import Restart, Scene
from game.storybook import shelf
from game.storybook.rules import Progress, StoryState


async def play(stage: Stage) -> None:
    story, save = shelf.story(stage.session.home, stage.game), stage.load(Save)
    stage.scene = show = Scene(stage, save, StoryState(story))
    opening: list[Speech] = ["common.practice.begins"] if stage.practice else []
    if start := stage.session.starts.pop(story.id, None):
        save.bookmark = Bookmark(Progress(start.scene))
    elif save.bookmark and not save.bookmark.fits(story):
        save.bookmark = None
        opening.append("story.resume.changed")
    while True:
        try:
            await _tell(show, opening)
        except Restart:
            save.bookmark = None
            stage.save(save)
        else:
            title = f"{story.id}.{show.telling.ending}.ending"
            speech = [line("story.result.ending", title=title), show.endings_found()]
            if not await result(stage, Outcome(title, speech, "story.result.again"), True):
                return
        opening = []


async def _tell(show: Scene, opening: list[Speech]) -> None:
    stage, save, story = show.stage, show.save, show.telling.story
    show.set_up(save.bookmark or Bookmark(StoryState(story).progress))
    telling, last_choice = show.telling, None
    if save.bookmark:
        scene, chosen = telling.progress.scene, telling.progress.chosen
        choice = [line("story.resume.chose", label=f"{story.id}.{scene}.{chosen}")] if chosen else []
        await show.tell(*opening, "story.resume.back", *show.recap(), *choice)
    else:
        await show.tell(*opening, *show.own("lobby.title"), *show.own("lobby.warning"))
    while not telling.ending:
        if telling.options or show.recap():
            show.keep()
        await show.perform(telling.steps())
        if telling.options:
            last_choice = save.bookmark
            telling.choose(await show.choose())
            show.keep()
            continue
        try:
            telling.go_on()
        except BadInput as fault:
            save.bookmark = last_choice  # or every visit would resume into the same dead end
            stage.save(save)
            raise BadInput(shelf.path_of(stage.session.home, story.id).name, fault.message) from None
    await show.perform(telling.steps())
    save.finish(telling.ending)
    stage.save(save)
