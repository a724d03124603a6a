"""Plays a story's beats, or passes over those that the player has heard before."""

from collections.abc import Collection, Iterator

from game.core.base.actions import Action, Input
from game.core.content.phrases import Speech
from game.core.kit import lessons
from game.core.script.waits import Ended
from game.games.stories.exploring import COMMANDS, obey
from game.games.stories.scene import Scene
from game.storybook.story import Beat, Step


class Narration:
    def __init__(self, show: Scene) -> None:
        self._show, self._stage = show, show.stage
        self.passing = False  # until the next new line or choice

    async def tell(self, *speech: Speech, until: Collection[Input] = ()) -> Input | Ended:
        """A sentence that one of the story's commands interrupts is said again."""
        stage, given = self._stage, Ended.HEARD
        for sentence in speech:
            self._show.tell_of_damage()
            while (
                ended := await stage.tell(sentence, until={*COMMANDS, *until}, buttons=stage.offer.hints)
            ) in COMMANDS:
                assert not isinstance(ended, Ended)
                await obey(self._show, ended)
            if not isinstance(ended, Ended):
                return ended
            given = ended
        return given

    async def linger(self, seconds: float, until: Collection[Input] = ()) -> Input | Ended:
        given = await self._stage.linger(seconds, {*COMMANDS, *until}, self._stage.offer.hints)
        if isinstance(given, Ended) or given not in COMMANDS:
            return given
        await obey(self._show, given)
        return Ended.HEARD

    async def preface(self, *speech: Speech) -> None:
        """What leads up to the beats of the moment, and is passed over with them."""
        known = next(self._known(self._show.telling.steps()), False)
        if not (self.passing and known):
            self._show.passable = known
            self.passing = await self.tell(*speech, until=[Action.NEXT] * known) is Action.NEXT

    async def perform(self) -> None:
        """The scene, what was chosen in it, or the ending."""
        show, mono = self._show, self._stage.settings["audio.mono"]
        steps = [(line_id, beat) for line_id, beat in show.telling.steps() if mono or not beat.mono]
        passable = [*self._known(steps)]
        worth_telling = not self.passing and all(passable) and sum(bool(line_id) for line_id, _ in steps) > 1
        if worth_telling and lessons.due(self._stage, "next"):
            with lessons.lesson(self._stage, "next"):
                self._stage.narrate("story.lesson.next")
        for (line_id, beat), known in zip(steps, passable, strict=True):
            if self.passing and known:
                self._pass_over(line_id, beat)
                continue
            show.staging.catch_up()
            show.passable = known
            self.passing = await self.beat(line_id, beat, [Action.NEXT] * known) is Action.NEXT
            if self.passing:
                show.staging.cut_short()
        show.staging.catch_up()
        show.passable = False
        show.save.hear(self._run())

    async def beat(self, line_id: str, beat: Beat, until: Collection[Input]) -> Input | Ended:
        show = self._show
        if line_id:
            show.latest.append(show.staging.voiced(show.telling, line_id, beat))
            given = await self.tell(show.latest[-1], until=until)
            show.save.hear(line_id)
            if given is not Ended.HEARD:
                return given  # the pause after a line goes with it
        else:
            show.staging.perform(beat)
            show.tell_of_damage()
        return await self.linger(beat.wait, until) if beat.wait else Ended.HEARD

    def _pass_over(self, line_id: str, beat: Beat) -> None:
        show = self._show
        if line_id:
            show.latest.append(show.staging.voiced(show.telling, line_id, beat))
        else:
            show.staging.pass_over(beat)

    def _run(self) -> str:
        return ".".join(self._show.telling.run)

    def _known(self, steps: list[Step]) -> Iterator[bool]:
        """Whether each step has been heard. A sound goes with the line that it leads up to."""
        heard = self._show.save.has_heard if self._show.explorable else lambda _: False
        known = [heard(self._run())]
        for line_id, _ in reversed(steps):
            known.append(heard(line_id) if line_id else known[-1])
        return reversed(known[1:])
