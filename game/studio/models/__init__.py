"""Low-poly models and pictures, built from code.

Each module or package here, apart from `kit`, is named after a group and lists what it makes:

    MODELS = {"tree": tree}   # a function that returns a Mesh, or named Meshes that a view moves apart
    IMAGES = {"water": water}  # optional: a function that returns rows of RGBA, from 0 to 1

They are baked to models/<group>/<name>.bam and .png, and are stale when the module or `kit` changes.
"""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game import assets
from game.studio.jobs import Job, digest
from game.studio.models import kit


def stale(groups: Sequence[str]) -> list[Job]:
    jobs = []
    for found in pkgutil.iter_modules(__path__):
        if found.name != "kit" and (not groups or found.name in groups):
            here = Path(__path__[0])
            own = sorted((here / found.name).glob("*.py")) if found.ispkg else [here / f"{found.name}.py"]
            sources = [path.read_text("utf-8") for path in (*own, here / "kit.py")]
            stamp, wanted = assets.MODELS / found.name / "digest.txt", digest(sources)
            if (
                not stamp.exists()
                or stamp.read_text() != wanted
                or not all(map(Path.exists, files(found.name)))
            ):
                jobs.append(Job(f"models/{found.name}", partial(_bake, found.name, stamp, wanted)))
    return jobs


def files(group: str) -> dict[Path, Callable[[Path], None]]:
    """Each file of a group, with what writes it."""
    module, folder = importlib.import_module(f"{__name__}.{group}"), assets.MODELS / group
    kinds = ((module.MODELS, "bam", kit.write_model), (getattr(module, "IMAGES", {}), "png", kit.write_image))
    return {
        folder / f"{name}.{suffix}": partial(write, build)
        for builders, suffix, write in kinds
        for name, build in builders.items()
    }


def _bake(group: str, stamp: Path, wanted: str) -> None:
    stamp.parent.mkdir(exist_ok=True)
    for old in stamp.parent.iterdir():
        old.unlink()
    for path, write in files(group).items():
        write(path)
    stamp.write_text(wanted)
