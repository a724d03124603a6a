"""What may be recorded elsewhere, and what its file is called."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.base.faults import BadInput, Message, unknown
from game.core.content.library import Pack
from game.core.content.lines import LANGS, Lang
from game.core.content.manifest import group_of
from game.studio import sounds
from game.studio.sounds.kit.recipes import Recipe
from game.studio.store import OUTSIDE, music_store
from game.studio.voices import Shelf
from game.studio.voices.cast import read_cast
from game.studio.voices.script import sources
from game.studio.voices.takes import Clip, clips_in


@dataclass
class Speech:
    """One recording. Where a speaker says the same thing again in a group, it serves each of those clips."""

    shelf: Shelf
    clips: list[Clip]

    @property
    def clip(self) -> Clip:
        return self.clips[0]

    @property
    def plain_names(self) -> list[str]:
        """Each begins with the group, as a narrator's names of the controls otherwise wouldn't."""
        group = f"{self.shelf.group}_"
        return [f"{self.shelf.lang}-{group}{clip.name.removeprefix(group)}" for clip in self.clips]

    @property
    def name(self) -> str:
        """Stories number their lines, so after an edit only the mark tells whose a file is."""
        return f"{self.plain_names[0]}-{self.clip.mark}"

    @property
    def names(self) -> set[str]:
        """All that the command line may call it by."""
        return {self.name, *self.plain_names, self.clip.who, self.shelf.group}

    @property
    def from_outside(self) -> bool:
        """In takes/ or still on the shelf, as it is after a take-out that was stopped."""
        shelved = (self.shelf.entries.get(clip.name) for clip in self.clips)
        return bool(self.clip.outside) or any(entry and entry.digest.startswith(OUTSIDE) for entry in shelved)


@dataclass
class Music:
    recipe: Recipe
    layers: list[Recipe]

    @property
    def parts(self) -> list[Recipe]:
        return [self.recipe, *self.layers]

    @property
    def group(self) -> str:
        return group_of(self.recipe.id)

    @property
    def names(self) -> set[str]:
        return {self.recipe.id, self.group}

    @property
    def from_outside(self) -> bool:
        shelved = map(Pack(self.group).sounds.get, (part.id for part in self.parts))
        stored = self.recipe.id in music_store(self.group).files
        return stored or any(entry and entry.digest.startswith(OUTSIDE) for entry in shelved)


def all_speech() -> list[Speech]:
    cast = read_cast()
    found: dict[str, Speech] = {}
    for lang in LANGS:
        for source in sources([]):
            shelf = Shelf(lang, source.stem)
            for clip in clips_in(source, lang, cast):
                found.setdefault(clip.mark, Speech(shelf, [])).clips.append(clip)
    return list(found.values())


def all_music() -> list[Music]:
    every = {key: each for group in sounds.all_groups() for key, each in sounds.recipes(group).items()}
    layers = {layer for recipe in every.values() for layer in recipe.layers}
    return [
        Music(recipe, [every[layer] for layer in recipe.layers])
        for recipe in every.values()
        if recipe.bus == "music" and recipe.loop and recipe.id not in layers
    ]


def named(names: Sequence[str], lang: Lang | None, only: str | None) -> tuple[list[Speech], list[Music]]:
    """What these groups, speakers, clips and pieces come to; everything without any."""
    speech, music = all_speech(), all_music()
    known = set().union(*(each.names for each in speech), *(each.names for each in music))
    for name in names:
        if name not in known:
            raise BadInput(unknown(Message("group, speaker, clip or piece", "名字"), name, known))
    chosen = set(names) or known
    return (
        [
            each
            for each in speech
            if each.names & chosen and lang in (None, each.shelf.lang) and only != "music"
        ],
        [each for each in music if each.names & chosen and only != "voices"],
    )
