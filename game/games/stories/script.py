"""Any story, from its title to its ending."""

from copy import deepcopy

from game.core.base.faults import BadInput
from game.core.content.phrases import Speech, line
from game.core.kit.prompts import Outcome, result
from game.core.script.stage import Stage
from game.games.stories.save import Save
from game.games.stories.scene import Restart, Scene
from game.storybook import shelf
from game.storybook.rules import StoryState


async def play(stage: Stage) -> None:
    story, save = shelf.story(stage.session.home, stage.game), stage.load(Save)
    stage.scene = show = Scene(stage, save, StoryState(story))
    opening: list[Speech] = []
    if save.progress and not save.fits(story):
        save.forget()
        opening.append("story.resume.changed")
    while True:
        try:
            await _tell(show, opening)
        except Restart:
            opening = []
            save.forget()
            stage.save(save)
            continue
        except BadInput as fault:
            save.forget()  # or every visit would resume into the same dead end
            stage.save(save)
            raise BadInput(shelf.path_of(stage.session.home, story.id).name, fault.message) from None
        opening = []
        title = f"{story.id}.{show.telling.ending}.ending"
        speech = [line("story.result.ending", title=title), show.endings_found()]
        if not await result(stage, Outcome(title, speech, "story.result.again"), True):
            return


async def _tell(show: Scene, opening: list[Speech]) -> None:
    stage, save, story = show.stage, show.save, show.telling.story
    resuming = save.progress is not None
    show.telling = telling = StoryState(story, deepcopy(save.progress))
    show.set_up()
    if resuming:
        scene, chosen = telling.progress.scene, telling.progress.chosen
        choice = [line("story.resume.chose", label=f"{story.id}.{scene}.{chosen}")] if chosen else []
        await show.tell("story.resume.back", *show.recap(), *choice)
    else:
        await show.tell(*opening, *show.own("lobby.title"), *show.own("lobby.warning"))
    while not telling.ending:
        if telling.options or show.recap():
            show.keep()
        await show.perform(telling.steps())
        if telling.options:
            telling.choose(await show.choose())
            show.keep()
        else:
            telling.go_on()
    await show.perform(telling.steps())
    save.finish(telling.ending)
    stage.save(save)
