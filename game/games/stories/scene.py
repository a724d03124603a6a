"""Tells a story's beats, and takes the player's choices. The view draws this scene."""

from collections import deque
from collections.abc import Mapping, Sequence
from copy import deepcopy

from game.core.base.actions import Action, Click, Command, Input, Resumed
from game.core.content.phrases import Phrase, Speech, line
from game.core.kit import lessons
from game.core.kit.menu import confirm
from game.core.script import scene
from game.core.script.scene import Offer, Sample
from game.core.script.stage import Stage
from game.core.script.waits import Ended
from game.games.stories.save import Bookmark, Save
from game.games.stories.staging import Staging, place
from game.storybook.rules import StoryState
from game.storybook.story import NARRATOR, Step

RESTART = Click("restart")
GUARD = 0.3  # seconds after speech in which a tap is still taken for a skip
SLOWEST_RUN = 0.9  # seconds between taps
PATIENCE, LONGEST_PATIENCE = 15.0, 60.0  # seconds of silence before the options are repeated
GLOSSARY = 12  # of the story's latest sounds


class Restart(Exception):
    """Chosen in the pause menu, and confirmed."""


class Scene(scene.Scene):
    def __init__(self, stage: Stage, save: Save, telling: StoryState) -> None:
        self.stage, self.save, self.telling = stage, save, telling
        self._staging, self._confirmed = Staging(stage), False
        self._heard: deque[Speech] = deque(maxlen=3)

    def help(self) -> Sequence[Speech]:
        return ["story.help.listen", "story.help.accept", "story.help.arrows", "story.help.saved"]

    def status(self) -> Sequence[Speech]:
        where = self.own(f"{self.telling.ending}.ending") if self.phase == "result" else self.recap()
        return [*self.own("lobby.title"), *where, self.endings_found()]

    def context(self) -> Sequence[Speech]:
        return list(self._heard) if self.stage.offer.hints and self.phase == "play" else ()

    def extras(self) -> Mapping[Command, Speech]:
        return {RESTART: "story.restart.entry"} if self.phase == "play" else super().extras()

    def glossary(self) -> Sequence[Sample]:
        """Only sounds already heard, so that it gives nothing away."""
        samples = [Sample("story.glossary.turn", "ui.turn"), Sample("story.glossary.skip", "ui.skip")]
        for sound, at in reversed(list(self._staging.heard.items())[-GLOSSARY:]):
            if self.stage.session.book.find(name := f"story.sound.{sound.replace('.', '_')}"):
                samples.append(Sample(name, sound, at))
        return samples

    def fields(self) -> Mapping[str, object]:
        options = [str(gesture) for gesture in self.stage.offer.hints] if self.phase == "play" else []
        ending = self.telling.ending if self.phase == "result" else None
        return {"scene": self.telling.progress.scene, "options": options, "ending": ending}

    def own(self, name: str) -> list[Speech]:
        """The story's line of that name, if it has one."""
        line_id = f"{self.telling.story.id}.{name}"
        return (
            [Phrase(line_id, at=place(self.telling, NARRATOR))] if line_id in self.telling.story.lines else []
        )

    def recap(self) -> list[Speech]:
        return self.own(f"{self.telling.progress.scene}.recap")

    def endings_found(self) -> Speech:
        story = self.telling.story
        return line("story.result.found", n=len(self.save.found(story)), total=len(story.endings))

    def set_up(self, mark: Bookmark) -> None:
        """Be as the story was there."""
        self.telling = StoryState(self.telling.story, deepcopy(mark.progress))
        self.phase, self.stage.offer, self._confirmed = "play", Offer(), mark.confirmed
        self._heard.clear()
        self._staging.restore(self.telling.story, mark)

    def keep(self) -> None:
        stage, progress = self.stage, deepcopy(self.telling.progress)
        surroundings = (self._staging.loops, stage.music, stage.layers, stage.room, stage.facing)
        self.save.bookmark = Bookmark(progress, *surroundings, self._confirmed)
        stage.save(self.save)

    async def tell(self, *speech: Speech) -> Ended:
        ended: Input | Ended = Ended.HEARD
        for sentence in speech:
            while (ended := await self.stage.tell(sentence, until={RESTART})) == RESTART:
                await self._offer_restart()
        assert isinstance(ended, Ended)
        return ended

    async def perform(self, steps: list[Step]) -> None:
        stage = self.stage
        for line_id, beat in steps:
            if beat.mono and not stage.settings["audio.mono"]:
                continue
            if line_id:
                self._heard.append(self._staging.voiced(self.telling, line_id, beat))
                if await self.tell(self._heard[-1]) is Ended.SKIPPED:
                    continue  # the pause after a line goes with it
            else:
                self._staging.perform(beat)
            if beat.wait and await stage.linger(beat.wait, {RESTART}) == RESTART:
                await self._offer_restart()

    async def choose(self) -> str:
        stage, telling = self.stage, self.telling
        if lessons.due(stage):
            with lessons.lesson(stage):
                await stage.tell("story.lesson.turn", "story.lesson.refuse")
        scene = telling.progress.scene
        labels = {Action(key): f"{telling.story.id}.{scene}.{key}" for key in telling.options}
        options = {gesture: line(f"story.option.{gesture}", label=label) for gesture, label in labels.items()}
        stage.offer = Offer(hints=labels)
        chosen = await self._turn(list(options.values()))
        if chosen == Action.DOUBLE and not self._confirmed and (warning := self.own(f"{scene}.confirm")):
            await self.tell(*warning)  # which takes no choice, so that a hasty second press is not the answer
            del options[Action.DOUBLE]
            chosen = await self._turn(["story.lesson.confirm", *options.values()])
            self._confirmed = chosen == Action.DOUBLE
        stage.narrator.hush()
        stage.offer = Offer()
        return chosen

    async def _turn(self, prompt: Sequence[Speech]) -> str:
        """Say the options, again after each silence or pause, until one is chosen."""
        stage, speech, patience = self.stage, prompt, PATIENCE
        while True:
            given: Input | Ended | None = await stage.tell(
                *speech, until=self._at_once(), buttons=stage.offer.hints
            )
            if isinstance(given, Ended):
                given = await self._guard(not speech or given is Ended.SKIPPED)
            if not given:
                stage.sound("ui.turn")
                accept = {*self._at_once(), *stage.offer.hints, *Resumed}
                if not (given := await stage.input(accept, patience, prompt=prompt)):
                    patience = min(2 * patience, LONGEST_PATIENCE)
            if given == RESTART:
                await self._offer_restart()
            elif given and not isinstance(given, Resumed):
                return str(given)
            speech = () if given is Resumed.ASIDE else prompt

    def _at_once(self) -> set[Input]:
        """What need not wait for the chime: all that can't be meant as a skip."""
        offered = self.stage.offer.hints
        # Two quick clicks to skip two sentences would be a double click.
        skips = (Action.TAP, Action.DOUBLE) if self.stage.session.input.device == "pointer" else (Action.TAP,)
        return {
            RESTART,
            *(each for each in offered if each not in skips),
        }

    async def _guard(self, skipping: bool) -> Input | None:
        """The silence before the chime. Each tap begins it again, so no run of skips ends in a choice."""
        while True:
            # A steady run of taps may be slower than the guard, which then waits for the next of them.
            gap = self.stage.skip_gap
            seconds = max(GUARD, 1.5 * gap) if skipping and gap < SLOWEST_RUN else GUARD
            given = await self.stage.linger(seconds, {*self._at_once(), *Resumed}, self.stage.offer.hints)
            if not (skipping := given is Ended.SKIPPED):
                return None if isinstance(given, Ended) else given

    async def _offer_restart(self) -> None:
        """Asked on top of the story, so that declining leaves it exactly as it was."""
        agreed = False

        async def ask(stage: Stage) -> None:
            nonlocal agreed
            agreed = await confirm(stage, "story.restart.ask")

        await self.stage.call(ask)
        if agreed:
            raise Restart
