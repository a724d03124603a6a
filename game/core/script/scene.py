"""What a script tells the rest of the program about itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from game.core.audio.routes import Place, Route
from game.core.base.actions import Action, Click, Command
from game.core.content.phrases import Speech

Phase = Literal["tutorial", "play", "menu", "result"]
Layout = Literal["list", "cards", "medals", "transcript", "languages", "start"]
SKIP, SKIP_LABEL = Click("skip"), "common.pause.skip_lesson"
NOTCH = "="  # in a click's target, between a slider and a place on it


@dataclass(frozen=True)
class Entry:
    """One item of a menu."""

    target: str
    label: Speech
    detail: Sequence[Speech] = ()  # said after the label and its place in the list
    # The rest is only shown.
    badge: Speech | None = None  # at its end
    note: Speech | None = None  # in small type under its label
    group: Speech | None = None  # the heading that it stands under
    value: bool | float | None = None  # a switch, or a slider from 0 to 1
    progress: float | None = None  # from 0 to 1
    notches: int = 0  # how many places its slider has, if a click may set it
    name: Speech | None = None  # in place of a label that also says its value

    @property
    def focus(self) -> Click:
        """What moves a menu to it, and chooses nothing."""
        return Click(f"focus:{self.target}")

    def notch(self, place: int) -> Click:
        return Click(f"{self.target}{NOTCH}{place}")


@dataclass(frozen=True)
class Summary:
    """What a result's card shows off."""

    won: bool | None = None  # None where a game only ever runs out
    score: int | None = None
    stars: int | None = None
    grade: Speech | None = None
    record: bool = False
    earned: Sequence[Speech] = ()  # achievements, by name
    radiant: bool = False  # golden light streams from behind it


@dataclass(frozen=True)
class Offer:
    """The choices of the moment, for the picture to draw and the pointer to click."""

    title: Speech | None = None
    entries: Sequence[Entry] = ()
    selected: int = 0
    layout: Layout = "list"
    hints: Mapping[Action, Speech] = field(default_factory=dict)
    text: Sequence[Speech] = ()  # shown under the title, as on a result screen
    summary: Summary | None = None  # of a result


@dataclass(frozen=True)
class Sample:
    """One entry of a game's sound glossary."""

    label: Speech
    sound: str
    where: Place | Route | None = None
    pitch: float = 1.0


class Scene:
    """A game subclasses this. Its view draws the same object."""

    view = "view"  # the module in the game's folder that draws it
    phase: Phase = "menu"  # until play begins
    patience = 12.0  # seconds of silence before the prompt is said again; it doubles, twice at most
    offers_switch = False  # one-switch scanning, before the player has had a chance to ask for it
    pause_music: str | None = None
    farewell: Speech = "common.pause.leaving"

    def help(self) -> Sequence[Speech]:
        """The key points of play, right now."""
        return ()

    def status(self) -> Sequence[Speech]:
        return ()

    def context(self) -> Sequence[Speech]:
        """What `repeat` says in a silence, ahead of the last thing said."""
        return ()

    def reminded(self) -> None:
        """Called before the prompt is said again to a player who has been silent."""

    def extras(self) -> Mapping[Command, Speech]:
        """Entries for the pause menu. Choosing one closes the menu and gives the script that input."""
        return {SKIP: SKIP_LABEL} if self.phase == "tutorial" else {}

    def glossary(self) -> Sequence[Sample]:
        """Every cue that matters, by name, from where it would come."""
        return ()

    def fields(self) -> Mapping[str, object]:
        """For the `view` event of `mangyou drive`."""
        return {}
