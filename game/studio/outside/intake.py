"""A batch of files: whose each one is, and what became of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from game.core.base.faults import BadInput, nearest
from game.studio.jobs import Job
from game.studio.outside import music, script, speech
from game.studio.outside.wanted import Music, Speech, all_music, all_speech
from game.studio.recordings import SUFFIXES
from game.studio.voices.engines import Engines


def files_in(paths: Sequence[Path]) -> list[Path]:
    """Without the script itself, and the hidden files that systems and editors leave about."""
    found: list[Path] = []
    for path in paths:
        if not path.exists():
            raise BadInput(f"{path}: no such file or folder")
        found += sorted(path.rglob("[!.]*")) if path.is_dir() else [path]
    files = {path.resolve(): path for path in found if not path.is_dir() and path.name not in script.FILES}
    if not files:
        raise BadInput(f"{', '.join(map(str, paths))}: there are no recordings to take in")
    return list(files.values())


class Intake:
    """The files are only read. Each is shipped as soon as it has passed, so a batch can stop anywhere."""

    def __init__(self, paths: Sequence[Path], anyway: bool) -> None:
        self.files, self.anyway = files_in(paths), anyway
        self.counts = Counter({"taken in": 0, "in already": 0, "refused": 0})
        self.music = all_music()
        self.speech = {each.clip.mark: each for each in all_speech()}
        # From a name without a mark, to the mark or the id.
        self.keys = {name.lower(): mark for mark, each in self.speech.items() for name in each.plain_names}
        self.keys |= {part.id: part.id for piece in self.music for part in piece.parts}

    def key_of(self, path: Path) -> str:
        if path.suffix.lower() not in SUFFIXES:
            raise BadInput("it is not WAV, MP3, Ogg or FLAC")
        name = path.stem.lower()
        plain, _, mark = name.rpartition("-")
        if key := mark if mark in self.speech else self.keys.get(name):
            return key
        if plain in self.keys and len(mark) == len(self.keys[plain]) and self.keys[plain] in self.speech:
            raise BadInput("its line's text or speaker has changed since the script was written")
        names = [*(each.name for each in self.speech.values()), *self.keys]
        raise BadInput(f"no clip or piece has this name{nearest(name, names).en}")

    def sorted_out(self) -> dict[str, Path]:
        claims = defaultdict(list)
        for path in self.files:
            try:
                claims[self.key_of(path)].append(path)
            except BadInput as fault:
                self.refuse(path, fault)
        for rivals in claims.values():
            for path in rivals if len(rivals) > 1 else []:
                others = ", ".join(str(other) for other in rivals if other != path)
                self.refuse(path, BadInput(f"it is for the same clip or piece as {others}; keep one"))
        return {key: rivals[0] for key, rivals in claims.items() if len(rivals) == 1}

    def jobs(self) -> Iterator[Job]:
        files = self.sorted_out()
        for mark, path in files.items():
            if mark in self.speech:
                yield self.job(path, partial(speech.take_in, self.speech[mark], path, self.anyway))
        for piece in self.music:
            parts = [part for part in piece.parts if part.id in files]
            delivery = music.Delivery(piece, {part.id: files[part.id] for part in parts})
            for part in parts:
                yield self.job(files[part.id], partial(delivery.take_in, part, self.anyway))

    def job(self, path: Path, take_in: Callable[[], str | None]) -> Job:
        def attempt() -> None:
            try:
                remark = take_in()
            except BadInput as fault:
                self.refuse(path, fault)
            else:
                self.counts["in already" if remark is None else "taken in"] += 1
                if remark:
                    tqdm.write(f"Taken in {path}: {remark}")

        return Job(path.name, attempt)

    def patchwork(self) -> Iterator[Speech]:
        """The pieces that are still ours, of sentences that have another piece from outside."""
        sentences = defaultdict(list)
        for each in self.speech.values():
            sentences[each.shelf.outside.name, each.clip.who, each.clip.sentence].append(each)
        for pieces in sentences.values():
            ours = [each for each in pieces if each.clip.mark not in each.shelf.outside.files]
            if len(ours) < len(pieces):
                yield from (each for each in ours if each.clip.text != each.clip.sentence)

    def refuse(self, path: Path, fault: BadInput) -> None:
        self.counts["refused"] += 1
        tqdm.write(f"Refused {path}: {fault}")


def removals(lines: Sequence[Speech], pieces: Sequence[Music], engines: Engines) -> list[Job]:
    """Back to our own takes, for those of these that have one from outside."""
    return [
        *(Job(each.name, partial(speech.take_out, each, engines)) for each in lines if each.from_outside),
        *(Job(each.recipe.id, partial(music.take_out, each)) for each in pieces if each.from_outside),
    ]
