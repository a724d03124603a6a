"""Effects, ambience and music, synthesised from code. docs/sounds.md is the guide.

Each module or package here, apart from `kit` and `band`, holds the recipes of the group it is named after.
"""

import importlib
import pkgutil
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path

import soundfile

from game import assets
from game.core.content.manifest import SoundClip, group_of, read_manifest, sound_file, sound_manifest
from game.studio.jobs import Job, write_manifest
from game.studio.sounds.kit.mastering import render, write_if_changed
from game.studio.sounds.kit.recipes import RECIPES, Recipe
from game.studio.sounds.kit.signals import RATE
from game.studio.sounds.kit.sources import fingerprint
from game.studio.store import OUTSIDE, music_store


def all_groups() -> list[str]:
    """Those with recipes, and those that have only baked files left."""
    baked = {path.stem for path in (assets.SOUNDS / "manifest").glob("*.json") if "." not in path.stem}
    return sorted(baked | _written_groups())


def recipes(group: str) -> dict[str, Recipe]:
    if group in _written_groups():
        module = importlib.import_module(f"{__name__}.{group}")
        for part in pkgutil.iter_modules(getattr(module, "__path__", [])):
            importlib.import_module(f"{module.__name__}.{part.name}")
    return {sound_id: recipe for sound_id, recipe in RECIPES.items() if group_of(sound_id) == group}


def stale(groups: Sequence[str]) -> list[Job]:
    """What must be baked or removed in these groups, or in all if none is named."""
    jobs = []
    for group in groups or all_groups():
        wanted, baked, outside = recipes(group), _baked(group), music_store(group).files
        for sound_id, recipe in wanted.items():
            if take := outside.get(sound_id):
                # Our layers are in our key and tempo, so it plays with those that came with it, or none.
                recipe = replace(recipe, layers=tuple(takewhile(outside.__contains__, recipe.layers)))
                digest = f"{OUTSIDE}{take.stem}-{len(recipe.layers)}"
            else:
                digest = fingerprint(recipe.make, render, sound_id)
            current = sound_id in baked and baked[sound_id].digest == digest
            if not (current and all(path.exists() for path in _files(recipe))):
                jobs.append(Job(sound_id, partial(_bake, recipe, digest, take)))
        kept = {path for recipe in wanted.values() for path in _files(recipe)}
        folders = (sound_file(f"{group}.any", bus).parent for bus in ("effects", "music"))
        orphans = sorted({path for folder in folders for path in folder.glob("*.ogg")} - kept)
        jobs += [Job(f"remove {group}/{path.name}", path.unlink) for path in orphans]
        jobs += [Job(f"forget {gone}", partial(_forget, gone)) for gone in baked if gone not in wanted]
    return jobs


def _written_groups() -> set[str]:
    return {module.name for module in pkgutil.iter_modules(__path__)} - {"kit", "band"}


def _baked(group: str) -> dict[str, SoundClip]:
    return read_manifest(sound_manifest(group), dict[str, SoundClip])


def _files(recipe: Recipe) -> list[Path]:
    return [sound_file(recipe.id, recipe.bus, take) for take in range(recipe.takes)]


def _bake(recipe: Recipe, digest: str, outside: Path | None) -> None:
    if outside:
        seconds, takes = soundfile.info(outside).duration, [outside.read_bytes()]
    else:
        samples, takes = render(recipe)
        seconds = samples / RATE
    for path, ogg in zip(_files(recipe), takes, strict=True):
        write_if_changed(path, ogg)
    clip = SoundClip(
        seconds=round(seconds, 5),
        digest=digest,
        bus=recipe.bus,
        loop=bool(recipe.loop),
        takes=recipe.takes,
        send=recipe.send,
        layers=recipe.layers,
        events=recipe.events,
        every=recipe.every,
    )
    group = group_of(recipe.id)
    write_manifest(sound_manifest(group), _baked(group) | {recipe.id: clip})


def _forget(sound_id: str) -> None:
    group = group_of(sound_id)
    if rest := {other: clip for other, clip in _baked(group).items() if other != sound_id}:
        write_manifest(sound_manifest(group), rest)
    else:
        sound_manifest(group).unlink()
