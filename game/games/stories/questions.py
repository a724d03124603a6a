"""The player's turn in a story: a choice among options, or a question of where a sound is."""

from collections.abc import Iterator, Sequence

from game.core.audio.routes import Place, heard_from
from game.core.base.actions import DIRECTIONS, Action, Input, Resumed
from game.core.content.phrases import Phrase, Speech, joined, line
from game.core.kit import lessons
from game.core.script.scene import Offer
from game.core.script.waits import Ended, WaitKind
from game.games.stories.exploring import COMMANDS, obey
from game.games.stories.narration import Narration
from game.games.stories.scene import Scene
from game.games.stories.staging import place
from game.storybook.story import NARRATOR, Beat

GUARD = 0.3  # seconds after speech in which a tap is still taken for a skip
SLOWEST_RUN = 0.9  # seconds between taps
PATIENCE, LONGEST_PATIENCE = 15.0, 60.0  # seconds of silence before the question is repeated
STOPWATCH_PATIENCE = 180.0
STOREY = 0.7  # metres up or down that are worth a word
ACROSS = (Action.DOUBLE, Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)  # from left to right
TAKEN = "ui.taken"
TOWARDS: dict[Action, Place] = dict(
    zip(DIRECTIONS, ((-1, 0, 0), (1, 0, 0), (0, 1, 0.5), (0, -1, -0.5)), strict=True)
)


class Choice:
    """Its options are read out, and the gestures keep their meanings."""

    chime = "ui.turn"

    def __init__(self, show: Scene, narration: Narration) -> None:
        self.show, self.stage, self.narration = show, show.stage, narration
        self.stem = f"{show.story.id}.{show.telling.progress.scene}"
        self.labels = {Action(key): self._label(key) for key in show.telling.options}
        self.began: float | None = None  # at the first chime

    async def ask(self) -> tuple[str, float]:
        """The gesture, and the seconds that it took."""
        show, stage = self.show, self.stage
        offer = self.offer()
        show.choices = offer.hints
        await self.teach()
        stage.offer = offer
        chosen = await self._turn(self.options())
        warning = show.own(f"{show.telling.progress.scene}.confirm")
        if chosen is Action.DOUBLE and warning and not show.confirmed:
            show.staging.traces.line = warning[0]
            await self.narration.tell(*warning)  # which takes no choice, so a hasty second press is no answer
            chosen = await self._turn(["story.lesson.confirm", *self.options(without=[Action.DOUBLE])])
            show.confirmed = chosen is Action.DOUBLE
        stage.narrator.hush()
        stage.offer, show.asked_where, show.choices = Offer(), None, {}
        self._remember(chosen)
        return str(chosen), 0.0 if self.began is None else stage.now - self.began

    async def teach(self) -> None:
        stage = self.stage
        first, refusal = lessons.due(stage), Action.DOUBLE in self.labels and lessons.due(stage, "refuse")
        if first or refusal:
            with lessons.lesson(stage):
                await stage.tell(*[self.show.lesson("turn")] * first, *["story.lesson.refuse"] * refusal)
        if refusal:
            stage.profile.teach(f"{stage.game}.refuse")

    def offer(self) -> Offer:
        return Offer(hints=self.labels)

    def options(self, without: Sequence[Action] = ()) -> list[Speech]:
        """All in the narrator's voice, the keys' names too."""
        who, at = f"{self.show.story.id}.{NARRATOR}", place(self.show.telling, NARRATOR)
        return [
            Phrase(f"story.option.{gesture}", {"label": label.id}, at, who=who, mark=label.mark)
            for gesture, label in self.labels.items()
            if gesture not in without
        ]

    async def put(self, options: Sequence[Speech], waited: bool) -> Input | Ended:
        """Say the question. For a player who has been here before, `next` cuts it short."""
        known = any(label.mark for label in self.labels.values())
        until = {*self.at_once(), *COMMANDS, *[Action.NEXT] * known}
        given = await self.stage.tell(*options, until=until, buttons=self.stage.offer.hints)
        return Ended.HEARD if given is Action.NEXT else given

    def ring(self) -> None:
        self.stage.sound(self.chime)

    def again(self) -> set[Input]:
        """What asks to hear the question again."""
        return set()

    def at_once(self) -> set[Input]:
        """What need not wait for the chime: all that can't be meant as a skip."""
        # Two quick clicks to skip two sentences would be a double click.
        pointer = self.stage.session.input.device == "pointer"
        skips = (Action.TAP, Action.DOUBLE) if pointer else (Action.TAP,)
        return {gesture for gesture in self.labels if gesture not in skips}

    async def _turn(self, options: Sequence[Speech]) -> Action:
        """Put the question, again after each silence or pause, until it is answered."""
        stage, timed = self.stage, bool(self.show.telling.scene.stopwatch)
        patience = STOPWATCH_PATIENCE if timed else PATIENCE
        kind = WaitKind.TIMED if timed and Action.TAP in self.labels else WaitKind.INPUT
        given: Input | Ended | None = Ended.HEARD
        while True:
            given = Ended.SKIPPED if given is Resumed.ASIDE else await self.put(options, given is None)
            if isinstance(given, Ended):
                given = await self._guard(given is Ended.SKIPPED)
            if not given:
                self.ring()
                self.began = stage.now if self.began is None else self.began
                accept = {*self.labels, *self.again(), *COMMANDS, *Resumed}
                if not (given := await stage.input(accept, patience, kind, prompt=options)):
                    patience = max(patience, min(2 * patience, LONGEST_PATIENCE))
            if isinstance(given, Action) and given in self.labels:
                return given
            if given and given in COMMANDS:
                await obey(self.show, given)

    async def _guard(self, skipping: bool) -> Input | None:
        """The silence before the chime. Each tap begins it again, so no run of skips ends in a choice."""
        while True:
            # A steady run of taps may be slower than the guard, which then waits for the next of them.
            gap = self.stage.skip_gap
            seconds = max(GUARD, 1.5 * gap) if skipping and gap < SLOWEST_RUN else GUARD
            until = {*self.at_once(), *COMMANDS, *Resumed}
            given = await self.stage.linger(seconds, until, self.stage.offer.hints)
            if not (skipping := given is Ended.SKIPPED):
                return None if isinstance(given, Ended) else given

    def _label(self, gesture: str) -> Phrase:
        label = f"{self.stem}.{gesture}"
        return Phrase(label, mark=TAKEN if self.show.save.has_heard(label) else "")

    def _remember(self, chosen: Action) -> None:
        """In the history, the choice takes the place of the options."""
        history, label = self.stage.session.history, self.labels[chosen].id
        while history and getattr(history[-1], "id", "").startswith("story.option."):
            history.pop()
        history.append(line("story.resume.chose", label=label))
        self.show.save.hear(label)


class Where(Choice):
    """The arrows mean places, so they are named only to a player who waits, or who can't hear them."""

    chime = "ui.where"

    async def ask(self) -> tuple[str, float]:
        self.show.staging.traces.ask(True)
        answer = await super().ask()
        self.show.staging.traces.ask(False)
        return answer

    async def teach(self) -> None:
        if lessons.due(self.stage, "where"):
            with lessons.lesson(self.stage, "where"):
                await self.stage.tell(self.show.lesson("where"))

    def offer(self) -> Offer:
        hints: dict[Action, Speech] = {
            gesture: self.labels[gesture] for gesture in ACROSS if gesture in self.labels
        }
        return Offer(hints={Action.TAP: "story.where.again"} | hints)

    def again(self) -> set[Input]:
        return {Action.TAP, Action.REPEAT}

    async def put(self, options: Sequence[Speech], waited: bool) -> Input | Ended:
        show, stage, mono = self.show, self.stage, self.stage.settings["audio.mono"]
        show.asked_where, sides = stage.now, list[Speech]()
        given: Input | Ended = Ended.HEARD
        for line_id, beat in show.telling.question():
            if beat.mono and not mono:
                continue
            given = await self.narration.beat(line_id, beat, self.at_once())
            # A screen reader's voice comes from nowhere.
            sides += (
                self._side(beat) if mono or (line_id and not stage.session.book.utter(line_id).clips) else ()
            )
            if isinstance(given, Ended) and sides and (line_id or beat.wait):
                given, sides = await self.narration.tell(*sides, until=self.at_once()), []
            if not isinstance(given, Ended):
                return given
        if not (waited or stage.session.input.device == "text"):
            arrows = self.options(without=[Action.DOUBLE])
            options = [option for option in options if option not in arrows]
        return await super().put([*sides, *options], waited) if sides or options else given

    def ring(self) -> None:
        super().ring()
        for gesture, label in self.labels.items():
            if label.mark and gesture in TOWARDS:
                self.stage.sound(label.mark, heard_from(TOWARDS[gesture], -self.stage.facing))

    def _side(self, beat: Beat) -> Iterator[Speech]:
        """Where a sound or a voice comes to rest, in words."""
        speaks = (beat.zh or beat.en) and beat.who != NARRATOR
        at = beat.to[-1] if beat.to else beat.at or (place(self.show.telling, beat.who) if speaks else None)
        if at:
            name = self.stage.session.book.sound_line(beat.sound)
            sides = (f"story.side.{side}" for side in sides_of(heard_from(at, self.stage.facing)))
            yield joined(*([name] if name else []), *sides)


def sides_of(at: Place) -> list[str]:
    """As a listener would name it."""
    across, along, height = map(abs, at)
    level = "above" if at[2] > 0 else "below"
    if across > max(along, height) / 2:
        return ["left" if at[0] < 0 else "right", *([level] if height >= STOREY else [])]
    return [level if height > along else "behind" if at[1] < 0 else "ahead"]
