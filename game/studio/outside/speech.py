"""Taking in a line, and giving it back."""

import io
from pathlib import Path

import soundfile
from msgspec.structs import replace

from game.core.base.files import write_atomically
from game.studio.jobs import digest
from game.studio.outside.wanted import Speech
from game.studio.recordings import Doubt, file_digest, read_recording
from game.studio.voices.audio import RATE
from game.studio.voices.engines import USUAL, Engines
from game.studio.voices.mastering import cleaned, master
from game.studio.voices.takes import Clip, kept

LONGEST_FILE, LONGEST_CLIP = 120, 28  # seconds; the recogniser hears 30
LONGEST_SHOUT = 0.6  # the player must have time to act on it
TOLERATED = 0.25  # of the words or syllables: the recogniser misspells names


def take_in(speech: Speech, path: Path, anyway: bool) -> str | None:
    """What there is to remark on it, if anything; None if it was in already."""
    source = digest(file_digest(path), speech.clip.take.effect)
    store, mark, remark = speech.shelf.outside, speech.clip.mark, None
    if not store.path(mark, source).exists():
        ogg = master(speech.clip.take, cleaned(read_recording(path, RATE, LONGEST_FILE, mono=True)))
        remark = "" if anyway else checked(speech.clip, ogg, source)
        store.put(mark, source, ogg)
    ship(speech, USUAL)
    return remark


def checked(clip: Clip, ogg: bytes, source: str) -> str:
    from game.studio.voices.listen import Check, hear  # loads the recogniser

    seconds = soundfile.info(io.BytesIO(ogg)).duration
    if seconds > (longest := LONGEST_SHOUT if clip.take.style == "shout" else LONGEST_CLIP):
        raise Doubt(f"trimmed, it lasts {seconds:.1f} seconds, and this line may take {longest}")
    check = Check(clip, kept(source))
    if not check.expected:
        return ""
    write_atomically(check.file, ogg)
    (heard,) = hear([check])
    errors = check.errors(heard)
    remark = f"heard as `{' '.join(heard)}`, not `{' '.join(check.expected)}`"
    if errors > TOLERATED * len(check.expected):
        raise Doubt(remark)
    return remark if errors else ""


def take_out(speech: Speech, engines: Engines) -> None:
    speech.shelf.outside.retire(speech.clip.mark)
    ship(speech, engines)


def ship(speech: Speech, engines: Engines) -> None:
    shelf = speech.shelf
    for listed in speech.clips:
        if not shelf.holds(clip := replace(listed, outside=shelf.outside.files.get(listed.mark))):
            shelf.bake(clip, engines)
