"""The story format, as docs/stories.md describes it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.base.faults import Message, Unfit
from game.core.base.tuning import Share
from game.core.content.lines import Directed, Line, Text
from game.core.content.manifest import OWN, Bus
from game.storybook.file_names import is_file, key_of
from game.storybook.line_ids import LineIds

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
SetName = Literal[
    "void", "room", "court", "tower", "hall", "phone", "sea", "stage", "street", "station",
    "kitchen", "bare", "office", "ward", "corridor", "stairwell", "basement", "carriage",
]  # fmt: skip
Build = Literal[
    "bob", "ponytail", "bun", "curls", "girl", "spiky", "cap", "tie", "glasses", "beard", "hat",
    "phone", "radio", "loudspeaker",
]  # fmt: skip


class Voiced(Directed, frozen=True, kw_only=True):
    voice: str | Text = ""  # its recording: one file, or one for each language


class Conditional(Voiced, frozen=True, kw_only=True):
    needs: Counters = {}
    unless: Counters = {}

    def holds(self, counters: Mapping[str, int]) -> bool:
        return not (self.needs or self.unless) or (
            all(counters[name] >= least for name, least in self.needs.items())
            and all(counters[name] < least for name, least in self.unless.items())
        )


class Beat(Conditional, frozen=True, kw_only=True):
    """One step of a scene: a line, a sound, a stop, a wait, or a change of music, room, heading or light."""

    who: str = NARRATOR
    sound: str = ""
    stop: str = ""
    music: str | None = None
    layers: Annotated[int, Meta(ge=0, le=8)] = 0
    room: str | None = None
    face: Annotated[float, Meta(ge=-360, le=360)] | None = None
    light: Share | None = None  # of the set, in the picture
    wait: Seconds = 0.0
    at: Place | None = None
    to: tuple[Place, ...] = ()
    seconds: Seconds = 0.0
    orbit: Seconds = 0.0
    gain: Annotated[float, Meta(ge=0, le=4)] = 1.0
    wall: Share | None = None  # None: the speaker's
    mono: bool = False
    loop: bool = False  # of a file
    name: Text = Text()  # of a file, in captions

    def __post_init__(self) -> None:
        if self.voice and not (self.zh or self.en):
            raise Unfit(
                Message(
                    "write the words of a `voice` in `zh` or `en` too",
                    "有 voice 的台词，也要用 zh 或 en 写出文字",
                )
            )
        if self.name != Text() and not is_file(self.sound):
            raise Unfit(Message("only a sound of your own takes a `name`", "只有自己的声音文件才能写 name"))
        kinds = (self.zh or self.en, self.sound, self.stop, *self.changes)
        if sum(map(bool, kinds)) > 1 or not (any(kinds) or self.wait):
            raise Unfit(
                Message(
                    "a beat is one of: a line (zh, en), sound, stop, music, room, face, light or wait",
                    "beats 的每一项只能是台词（zh、en）、sound、stop、music、room、face、"
                    "light 或 wait 中的一种",
                )
            )

    @property
    def changes(self) -> tuple[bool, ...]:
        """Which of the lasting things it sets."""
        return tuple(each is not None for each in (self.music, self.room, self.face, self.light))


Step = tuple[str, Beat]  # a beat, with its line's id if it is spoken


class Branch(Conditional, frozen=True, kw_only=True):
    to: str


class Option(Conditional, frozen=True, kw_only=True):
    add: Counters = {}
    beats: tuple[Beat, ...] = ()
    next: str | tuple[Branch, ...] = ()


class Scene(Struct, frozen=True, forbid_unknown_fields=True):
    recap: Voiced = Voiced()
    beats: tuple[Beat, ...] = ()
    next: str | tuple[Branch, ...] = ()
    confirm: Voiced = Voiced()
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


class Hint(Voiced, frozen=True, kw_only=True):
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
    figure: Build | None = None
    colour: Colour | None = None


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    set: SetName = "void"
    rooms: dict[Name, SetName] = {}  # the set for each room that has another
    sky: Colour = "#0b1020"
    ground: Colour = "#1c2540"
    glow: Colour = "#ffd9a0"


class OwnSound(NamedTuple):
    name: str  # of its file
    bus: Bus
    caption: Text

    @property
    def loop(self) -> bool:
        return self.bus != "effects"


class Story(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    id: str
    title: Voiced
    intro: Voiced = Voiced()
    warning: Voiced = Voiced()
    details: Voiced = Voiced()  # of the warning, for those who ask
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
        return {
            key: list(zip(ids.of(*key, beats), map(self._with_ids, beats), strict=True))
            for key, beats in runs.items()
        }

    def _with_ids(self, beat: Beat) -> Beat:
        """A file goes by an id in the story's own pack."""
        for key in ("sound", "stop", "music"):
            if (name := getattr(beat, key)) and is_file(name):
                return replace(beat, **{key: self._id_of(name, key == "music")})
        return beat

    def _id_of(self, file: str, music: bool) -> str:
        return f"{self.id}.{'music.' * music}{key_of(file)}"

    def beats(self) -> Iterator[Beat]:
        """As they are written."""
        for scene in self.scenes.values():
            yield from (*scene.where, *(beat for holder in scene.holders for beat in holder.beats))
        yield from (beat for ending in self.endings.values() for beat in ending.beats)

    @cached_property
    def files(self) -> dict[str, OwnSound]:
        """Its own sounds and music, by id. What one beat says of a file holds for all."""
        files: dict[str, OwnSound] = {}
        for beat in self.beats():
            if (name := beat.sound or beat.music) and is_file(name):
                sound_id = self._id_of(name, bool(beat.music))
                before = files.get(sound_id, OwnSound(name, "effects", Text(zh=PureWindowsPath(name).stem)))
                bus: Bus = "music" if beat.music else "ambience" if beat.loop else before.bus
                files[sound_id] = OwnSound(name, bus, beat.name if beat.name.text("en") else before.caption)
        return files

    @cached_property
    def voices(self) -> dict[str, Text]:
        """The files of its recorded lines, by the name that each one's clip would have."""
        return {
            line_id.replace(".", "_"): Text(zh=text.voice) if isinstance(text.voice, str) else text.voice
            for line_id, text in self.texts()
            if text.voice and text.voice != Text()
        }

    @cached_property
    def file_names(self) -> list[str]:
        """Of all the files that it needs."""
        voices = (name for takes in self.voices.values() for name in (takes.zh, takes.en) if name)
        return list(
            {key_of(name): name for name in (*voices, *(own.name for own in self.files.values()))}.values()
        )

    @cached_property
    def statuses(self) -> dict[str, Conditional]:
        """By id."""
        return dict(zip(LineIds(self.id).of("lobby", "status", self.status), self.status, strict=True))

    def texts(self) -> Iterator[tuple[str, Voiced]]:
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
        """Of its speakers and its own sounds, as `<speaker or sound>.name`, for captions and the history."""
        named: dict[str, Text] = {f"{self.id}.{key}": speaker for key, speaker in self.speakers.items()}
        named |= {sound_id: own.caption for sound_id, own in self.files.items()}
        # A player's words are literal, and ours are baked to be joined.
        return {
            f"{key}.name": Line(zh=name.zh, en=name.en, style="acted" if self.id.startswith(OWN) else "word")
            for key, name in named.items()
        }


def _line(text: Directed, **casting: Any) -> Line:
    return Line(**{key: getattr(text, key) for key in Directed.__struct_fields__}, **casting)


def place(part: str, name: str) -> Message:
    """Where in a story a fault is."""
    return Message(f"{part} {name}", f"{PARTS[part]} {name}")
