"""Effects, ambience and music, synthesised from code.

Each module or package here, apart from `kit`, holds the recipes of the group it is named after:

    from game.studio.sounds import kit as k

    @k.recipe("cellar.latch", takes=3)
    def latch(rng: k.Rng) -> k.Signal:
        bolt = k.modes([(k.vary(rng, 2100), 0.08, 1), (3350, 0.05, 0.6)])
        return k.reverb(k.mix(k.burst(rng, 0.01, 1500, 9000), bolt, (0.07, k.thump(140, 0.15))), 0.6)

    @k.recipe("cellar.draught", bus="ambience", loop=10)
    def draught(rng: k.Rng) -> k.Signal:
        return k.noise(rng, 10, 120, 900, slope=-3) * k.wander(rng, 10, 0.4, 0.3, 1)

    @k.recipe("cellar.theme", bus="music", loop=24)
    def theme(rng: k.Rng) -> k.Signal:
        chords = k.progression(k.pad, "Am F C/G E7", 6)
        tune = k.play(k.piano, "E5 - C5 . | A4 - - . | G4+E5 - D5 C5 | B4 - - .", 1.5)
        return k.reverb(k.mix(k.level(k.widen(chords), -6), k.level(tune)), 3, wet=0.5)

`python -m game.studio bake cellar --only sounds` bakes them. The baker trims silence, removes DC, fades the
ends and sets the loudness, so only the balance between layers matters. With `loop=SECONDS`, whatever rings on
past that length is wrapped round to the start. `noise` and `wander` of exactly that length loop as they are;
make anything else that is continuous (a drone, a filtered bed) a second longer and pass it through
`seamless`. Only music may be stereo. Bake in no panning or distance: the mixer adds them.

A Signal is a numpy array at 48 kHz: scale it with `*`, layer it with `mix`. Times are in seconds. A Curve is
a number, or a list of values spread evenly over the sound (`[800, 400]` is a glide), or a Signal.

    kit/signals.py      tone fm noise wander lfo modes burst thump | decay fade shape | time curve vary
    kit/effects.py      lowpass highpass bandpass resonate drive speed echo reverb
    kit/mixing.py       mix scatter level wrap seamless pan widen
    kit/instruments.py  piano epiano pluck marimba bell pad bass chip flute | kick snare hat
    kit/score.py        hz chord play progression arpeggio rhythm

A sound is stale when the text of its recipe changes, or of any function or constant here that it uses.
So an edit to `kit` can make every group stale: bake them all afterwards.
"""

import importlib
import pkgutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game import assets
from game.core.content.manifest import SoundClip, group_of, read_manifest, sound_file, sound_manifest
from game.studio.jobs import Job, write_manifest
from game.studio.sounds.kit.mastering import render, write_if_changed
from game.studio.sounds.kit.recipes import RECIPES, Recipe
from game.studio.sounds.kit.signals import RATE
from game.studio.sounds.kit.sources import fingerprint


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
        wanted, baked = recipes(group), _baked(group)
        for sound_id, recipe in wanted.items():
            digest = fingerprint(recipe.make, render, sound_id)
            current = sound_id in baked and baked[sound_id].digest == digest
            if not (current and all(path.exists() for path in _files(recipe))):
                jobs.append(Job(sound_id, partial(_bake, recipe, digest)))
        kept = {path for recipe in wanted.values() for path in _files(recipe)}
        folders = (sound_file(f"{group}.any", bus).parent for bus in ("effects", "music"))
        orphans = sorted({path for folder in folders for path in folder.glob("*.ogg")} - kept)
        jobs += [Job(f"remove {group}/{path.name}", path.unlink) for path in orphans]
        jobs += [Job(f"forget {gone}", partial(_forget, gone)) for gone in baked if gone not in wanted]
    return jobs


def _written_groups() -> set[str]:
    return {module.name for module in pkgutil.iter_modules(__path__)} - {"kit"}


def _baked(group: str) -> dict[str, SoundClip]:
    return read_manifest(sound_manifest(group), dict[str, SoundClip])


def _files(recipe: Recipe) -> list[Path]:
    return [sound_file(recipe.id, recipe.bus, take) for take in range(recipe.takes)]


def _bake(recipe: Recipe, digest: str) -> None:
    samples, takes = render(recipe)
    for path, ogg in zip(_files(recipe), takes, strict=True):
        write_if_changed(path, ogg)
    clip = SoundClip(round(samples / RATE, 5), digest, recipe.bus, bool(recipe.loop), recipe.takes)
    group = group_of(recipe.id)
    write_manifest(sound_manifest(group), _baked(group) | {recipe.id: clip})


def _forget(sound_id: str) -> None:
    group = group_of(sound_id)
    if rest := {other: clip for other, clip in _baked(group).items() if other != sound_id}:
        write_manifest(sound_manifest(group), rest)
    else:
        sound_manifest(group).unlink()
