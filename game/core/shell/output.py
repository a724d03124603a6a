"""The last stop of every cue before a front end."""

from msgspec.structs import replace

from game.core.audio.cues import Cue, Emit, Face, Music, Room, Say, Sound, Stop


class Output:
    """Passes on a change of music, room or heading only if it is one, and nothing new in the background."""

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._surroundings: dict[type, Cue] = {Room: Room(None), Face: Face(0), Music: Music(None)}
        self.silenced = False
        # For captions, each with its tick:
        self.last_said: tuple[Say, int] | None = None
        self.last_signal = ("ui.tap", 0)

    def send(self, cue: Cue, now: int, in_menu: bool) -> None:
        self._note(cue, now)
        if type(cue) in self._surroundings:
            settled = Face(cue.degrees) if isinstance(cue, Face) else cue
            if settled == self._surroundings[type(cue)]:
                return
            self._surroundings[type(cue)] = settled
        elif in_menu and (isinstance(cue, Say) or (isinstance(cue, Sound) and cue.id.startswith("ui."))):
            cue = replace(cue, in_menu=True)
        if not self.silenced:
            self._emit(cue)
        elif isinstance(cue, Stop):
            self._emit(replace(cue, spare_reader=True))

    def _note(self, cue: Cue, now: int) -> None:
        if isinstance(cue, Say):
            self.last_said = (cue, now)
        elif isinstance(cue, Sound) and cue.id.startswith("ui."):
            self.last_signal = (cue.id, now)
        elif isinstance(cue, Stop) and self.last_said and self.last_said[0].handle == cue.handle:
            self.last_said = None

    def silence(self) -> None:
        if self._surroundings[Music] != Music(None):
            self._emit(Music(None))
        self.silenced = True

    def restate(self) -> None:
        """For ears that are back, or a device that is new."""
        self.silenced = False
        for cue in self._surroundings.values():
            self._emit(cue)
