"""Where a story has got to, as the pause menu, the keys that work everywhere and the view see it."""

from collections import deque
from collections.abc import Mapping, Sequence
from copy import deepcopy

from game.core.base.actions import Action, Click, Command
from game.core.base.faults import BadInput
from game.core.content.manifest import OWN
from game.core.content.phrases import Phrase, Speech, line
from game.core.script import scene
from game.core.script.scene import Offer, Sample
from game.core.script.stage import Stage
from game.games.stories.save import Bookmark, Save
from game.games.stories.staging import Staging, place
from game.storybook.rules import StoryState
from game.storybook.story import NARRATOR
from game.storybook.story_pack import StoryPack

RESTART, CHOICES, ENDINGS, DETAILS = map(Click, ("restart", "choices", "endings", "details"))
RELOAD, STOCK = Click("reload"), Click("stock")  # for a story's author
GLOSSARY = 12  # of the story's latest sounds


class Scene(scene.Scene):
    def __init__(self, stage: Stage, save: Save, pack: StoryPack) -> None:
        self.stage, self.save, self.pack = stage, save, pack
        self.story, self.telling = pack.story, StoryState(pack.story)
        self.begun = save.bookmark  # where the beats of the moment began
        self.staging, self.confirmed = Staging(stage), False
        self.latest: deque[Speech] = deque(maxlen=3)  # of the story's lines
        self.passable = False  # what is playing now has been heard before
        self.asked_where: float | None = None  # when the open question began, if it is one of those
        self.choices: Mapping[Action, Speech] = {}  # of the open question, from its lesson on
        self.seeking = ""  # the ending whose hint the player is following

    @property
    def explorable(self) -> bool:
        return not self.story.one_way or bool(self.save.endings)

    def help(self) -> Sequence[Speech]:
        if self.asked_where is not None:
            return [self.lesson("where")]
        exploring = ["story.help.explore"] if self.explorable else []
        return ["story.help.listen", "story.help.accept", "story.help.arrows", *exploring, "story.help.saved"]

    def lesson(self, name: str) -> str:
        """By eye, when there is a picture."""
        return f"story.lesson.{name}{'_seen' * (self.stage.settings['view'] == '3d')}"

    def status(self) -> Sequence[Speech]:
        if self.phase == "result":
            return [
                *self.own("lobby.title"),
                *self.own(f"{self.telling.ending}.ending"),
                self.endings_found(),
            ]
        counters = self.telling.counters
        numbers = {name: max(0, count) for name, count in counters.items()}
        standing = [Phrase(key, numbers) for key, text in self.story.statuses.items() if text.holds(counters)]
        hint = self.own(f"{self.seeking}.hint")
        return [*standing, *self.own("lobby.title"), *self.recap(), *hint, self.endings_found()]

    def context(self) -> Sequence[Speech]:
        return list(self.latest) if self.stage.offer.hints and self.phase == "play" else ()

    def extras(self) -> Mapping[Command, Speech]:
        if self.phase != "play":
            return super().extras()
        back = self.explorable and self.save.trail
        offered: dict[Command, object] = {
            RELOAD: self.story.id.startswith(OWN),
            Action.NEXT: self.passable,
            Action.PREVIOUS: back,
            CHOICES: back,
            ENDINGS: self.explorable,
            RESTART: True,
            DETAILS: self.own("lobby.details"),
            STOCK: self.story.id.startswith(OWN),
        }
        return {
            command: f"story.menu.{command.target if isinstance(command, Click) else command}"
            for command, wanted in offered.items()
            if wanted
        }

    def glossary(self) -> Sequence[Sample]:
        """Only sounds already heard, so that it gives nothing away."""
        samples = [
            Sample(f"story.glossary.{name}", f"ui.{name}") for name in ("turn", "where", "taken", "skip")
        ]
        for sound, at in reversed(list(self.staging.heard.items())[-GLOSSARY:]):
            if name := self.stage.session.book.sound_line(sound):
                samples.append(Sample(name, sound, at))
        return samples

    def fields(self) -> Mapping[str, object]:
        options = [*self.telling.options] if self.stage.offer.hints and self.phase == "play" else []
        return {
            "scene": self.telling.progress.scene,
            "asks": ("choice" if self.asked_where is None else "where") if options else None,
            "options": options,
            "ending": self.telling.ending if self.phase == "result" else None,
        }

    def own(self, name: str) -> list[Speech]:
        """The story's line of that name, if it has one."""
        line_id = f"{self.story.id}.{name}"
        return [Phrase(line_id, at=place(self.telling, NARRATOR))] if line_id in self.story.lines else []

    def recap(self) -> list[Speech]:
        return self.own(f"{self.telling.progress.scene}.recap")

    def label(self, mark: Bookmark) -> str:
        """Of what was chosen there."""
        return f"{self.story.id}.{mark.progress.scene}.{mark.progress.chosen}"

    def endings_found(self) -> Speech:
        return line("story.result.found", n=len(self.save.found(self.story)), total=len(self.story.endings))

    def set_up(self, mark: Bookmark) -> None:
        """Be as the story was there."""
        self.telling = StoryState(self.story, deepcopy(mark.progress))
        self.phase, self.stage.offer, self.confirmed, self.asked_where = "play", Offer(), mark.confirmed, None
        self.choices = {}
        self.latest.clear()
        self.staging.restore(self.story, mark)

    def mark(self) -> Bookmark:
        stage = self.stage
        surroundings = (self.staging.loops, stage.music, stage.layers, stage.room, stage.facing)
        return Bookmark(deepcopy(self.telling.progress), *surroundings, self.confirmed, self.staging.light)

    def tell_of_damage(self) -> None:
        while self.pack.damage:
            self.stage.session.notices.append(
                BadInput(self.pack.bundle.name, *self.pack.damage.popleft().args)
            )

    def keep(self) -> None:
        self.save.bookmark = self.mark()
        self.stage.save(self.save)
