"""The story format, as docs/stories.md describes it, and its reader."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.core.base.faults import BadInput, Message, Unfit
from game.core.base.files import convert, read_table
from game.core.base.tuning import Share
from game.core.content.lines import Directed, Line, Text
from game.storybook.line_ids import LineIds

SCENE_LIMIT = 10_000
END = "end"
NARRATOR = "narrator"
GESTURES = ("tap", "double", "right", "left", "up", "down")  # in the order they are read out
HEADINGS = ("title", "intro", "warning", "details")
PARTS = {"scene": "场景", "ending": "结局", "speaker": "角色"}

Name = Annotated[str, Meta(pattern=r"^[\w-]+\Z")]
Metres = Annotated[float, Meta(ge=-100, le=100)]
Place = tuple[Metres, Metres, Metres]
Seconds = Annotated[float, Meta(ge=0, le=60)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Count = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Counters = dict[str, Count]


class Conditional(Directed, frozen=True, kw_only=True):
    needs: Counters = {}
    unless: Counters = {}

    def holds(self, counters: Mapping[str, int]) -> bool:
        return not (self.needs or self.unless) or (
            all(counters[name] >= least for name, least in self.needs.items())
            and all(counters[name] < least for name, least in self.unless.items())
        )


class Beat(Conditional, frozen=True, kw_only=True):
    """One step of a scene: a line, a sound, a stop, a wait, or a change of music, room or heading."""

    who: str = NARRATOR
    sound: str = ""
    stop: str = ""
    music: str | None = None
    layers: Annotated[int, Meta(ge=0, le=8)] = 0
    room: str | None = None
    face: Annotated[float, Meta(ge=-360, le=360)] | None = None
    wait: Seconds = 0.0
    at: Place | None = None
    to: tuple[Place, ...] = ()
    seconds: Seconds = 0.0
    orbit: Seconds = 0.0
    gain: Annotated[float, Meta(ge=0, le=4)] = 1.0
    wall: Share | None = None  # None: the speaker's
    mono: bool = False

    def __post_init__(self) -> None:
        changes = (each is not None for each in (self.music, self.room, self.face))
        kinds = (self.zh or self.en, self.sound, self.stop, *changes)
        if sum(map(bool, kinds)) > 1 or not (any(kinds) or self.wait):
            raise Unfit(
                Message(
                    "a beat is one of: a line (zh, en), sound, stop, music, room, face or wait",
                    "beats 的每一项只能是台词（zh、en）、sound、stop、music、room、face 或 wait 中的一种",
                )
            )


Step = tuple[str, Beat]  # a beat, with its line's id if it is spoken


class Branch(Conditional, frozen=True, kw_only=True):
    to: str


class Option(Conditional, frozen=True, kw_only=True):
    add: Counters = {}
    beats: tuple[Beat, ...] = ()
    next: str | tuple[Branch, ...] = ()


class Scene(Struct, frozen=True, forbid_unknown_fields=True):
    recap: Directed = Directed()
    beats: tuple[Beat, ...] = ()
    next: str | tuple[Branch, ...] = ()
    confirm: Directed = Directed()
    where: tuple[Beat, ...] = ()  # a question and its sounds, which the arrows answer as places
    stopwatch: str = ""  # the counter that is set to the seconds which the choice took
    tap: Option | None = None
    double: Option | None = None
    right: Option | None = None
    left: Option | None = None
    up: Option | None = None
    down: Option | None = None

    @property
    def options(self) -> dict[str, Option]:
        return {gesture: option for gesture in GESTURES if (option := getattr(self, gesture))}

    @property
    def holders(self) -> "list[Scene | Option]":
        """All that has `beats` and a `next`."""
        return [self, *self.options.values()]


def branches(holder: Scene | Option) -> tuple[Branch, ...]:
    return (Branch(to=holder.next),) if isinstance(holder.next, str) else holder.next


class Hint(Directed, frozen=True, kw_only=True):
    means: dict[str, str | tuple[str, ...]] = {}  # the gestures that its words ask for, by scene

    def gestures(self, scene: str) -> tuple[str, ...]:
        meant = self.means.get(scene, ())
        return (meant,) if isinstance(meant, str) else meant


class Ending(Conditional, frozen=True, kw_only=True):
    """Its text is its title."""

    hint: Hint = Hint()
    beats: tuple[Beat, ...] = ()


class Speaker(Text, frozen=True, kw_only=True):
    """Its text is its name in captions."""

    at: Place | None = None
    wall: Share = 0.0
    drawn_by: str = ""


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    set: Literal["void", "room", "court", "tower", "hall", "phone", "sea"] = "void"
    sky: Colour = "#0b1020"
    ground: Colour = "#1c2540"
    glow: Colour = "#ffd9a0"


class Story(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    id: str
    title: Directed
    intro: Directed = Directed()
    warning: Directed = Directed()
    details: Directed = Directed()  # of the warning, for those who ask
    status: tuple[Conditional, ...] = ()
    one_way: bool = False  # no going back until an ending has been found
    look: Look = Look()
    speakers: dict[Name, Speaker] = {}
    counters: dict[Name, Count] = {}
    scenes: Annotated[dict[Name, Scene], Meta(min_length=1)]
    endings: Annotated[dict[Name, Ending], Meta(min_length=1)]

    @cached_property
    def steps(self) -> dict[tuple[str, str], list[Step]]:
        """By scene or ending, and kind: `line` for a scene's own beats, `where`, a gesture, or `ending`."""
        ids, runs = LineIds(self.id), {}
        for name, scene in self.scenes.items():
            runs[name, "line"], runs[name, "where"] = scene.beats, scene.where
            runs |= {(name, gesture): option.beats for gesture, option in scene.options.items()}
        runs |= {(name, "ending"): ending.beats for name, ending in self.endings.items()}
        return {key: list(zip(ids.of(*key, beats), beats, strict=True)) for key, beats in runs.items()}

    @cached_property
    def statuses(self) -> dict[str, Conditional]:
        """By id."""
        return dict(zip(LineIds(self.id).of("lobby", "status", self.status), self.status, strict=True))

    def texts(self) -> Iterator[tuple[str, Directed]]:
        """Everything that the story's own voices may say, in the order it is written, with its line's id."""
        yield from ((f"{self.id}.lobby.{kind}", getattr(self, kind)) for kind in HEADINGS)
        for name, scene in self.scenes.items():
            yield f"{self.id}.{name}.recap", scene.recap
            yield f"{self.id}.{name}.confirm", scene.confirm
            yield from self.steps[name, "line"]
            yield from self.steps[name, "where"]
            for gesture, option in scene.options.items():
                yield f"{self.id}.{name}.{gesture}", option
                yield from self.steps[name, gesture]
        for name, ending in self.endings.items():
            yield f"{self.id}.{name}.ending", ending
            yield f"{self.id}.{name}.hint", ending.hint
            yield from self.steps[name, "ending"]

    @cached_property
    def lines(self) -> dict[str, Line]:
        """By id. The guide says the status, as it has numbers in it."""
        acted = {
            line_id: _line(
                text,
                who=f"{self.id}.{getattr(text, 'who', NARRATOR)}",
                style="acted",
                in_character=not (line_id.endswith(HEADINGS) or isinstance(text, Ending)),
            )
            for line_id, text in self.texts()
            if text.zh or text.en
        }
        return acted | {line_id: _line(text) for line_id, text in self.statuses.items() if line_id}

    @cached_property
    def _positions(self) -> dict[str, str]:
        return {
            line_id: f"{kind}{position}"
            for (_, kind), steps in self.steps.items()
            for position, line_id in enumerate((line_id for line_id, _ in steps if line_id), 1)
        }

    def locate(self, line_id: str) -> tuple[str, str]:
        """Where an author finds a line: its scene, and a name such as `recap`, or `line2` for the second."""
        _, scene, kind = line_id.split(".")
        return scene, self._positions.get(line_id, kind)

    @cached_property
    def sounds(self) -> set[str]:
        return {beat.sound for steps in self.steps.values() for _, beat in steps} - {""}

    @property
    def names(self) -> dict[str, Line]:
        """The speakers' names, which captions and the history look up as `<speaker>.name`."""
        return {
            f"{self.id}.{key}.name": Line(zh=speaker.zh, en=speaker.en, style="word")
            for key, speaker in self.speakers.items()
        }


def _line(text: Directed, **casting: Any) -> Line:
    return Line(**{key: getattr(text, key) for key in Directed.__struct_fields__}, **casting)


def place(part: str, name: str) -> Message:
    """Where in a story a fault is."""
    return Message(f"{part} {name}", f"{PARTS[part]} {name}")


def read_story(path: Path, story_id: str) -> Story:
    table = read_table(path)
    if "id" in table:
        cause = Message(
            "unknown key `id`; a story takes it from the file's name", "不能写 id，它由文件名决定"
        )
        raise BadInput(path.name, cause)
    for part, kind in (("scene", Scene), ("ending", Ending), ("speaker", Speaker)):
        if isinstance(parts := table.get(f"{part}s"), dict):
            if len(parts) > SCENE_LIMIT:
                cause = Message(
                    f"more than the limit of {SCENE_LIMIT:,} {part}s",
                    f"{PARTS[part]}超过了 {SCENE_LIMIT} 个的上限",
                )
                raise BadInput(path.name, cause)
            # One by one, so that a fault's message can name its scene.
            for name, fields in parts.items():
                parts[name] = convert(fields, kind, path.name, place(part, name))
    return convert(table | {"id": story_id}, Story, path.name)
