"""Configures Panda3D. Import this before anything makes a window or a sound."""

import os
from pathlib import Path

from panda3d.core import Filename, VirtualFileSystem, load_prc_file_data

from game import assets


def filename(path: Path) -> Filename:
    return Filename.from_os_specific(str(path))


# Python reads it, as until then Panda3D on Windows refuses a path in another letter case.
load_prc_file_data("panda.prc", (assets.CONFIG / "panda.prc").read_text("utf-8"))
if (_voices := assets.SOUNDS / "voice.mf").exists():  # as a wheel has them
    VirtualFileSystem.get_global_ptr().mount(
        filename(_voices), filename(_voices.with_suffix("")), VirtualFileSystem.MF_read_only
    )
# numpy only ever works on a little audio here, and a pool of idle threads would cost memory and latency.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
