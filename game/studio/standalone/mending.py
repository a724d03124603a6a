"""Mends what Panda3D's freezer leaves broken. docs/building.md lists each fault."""

import hashlib
import shutil
import struct
import sys
from pathlib import Path
from typing import Any

import lief
from direct.dist import FreezeTool

from game.studio.standalone.wheels import pip

# Panda3D's Linux wheels link modules to libraries that neither they nor players have: the old name, the new.
RELINKED = {"linux_aarch64": {"_ctypes.so": ("libffi.so.6", "libffi.so.8")}}


def teach_freezer_aarch64() -> None:
    """The freezer knows the names of compiled modules only for Linux on x86."""

    class Freezer(FreezeTool.Freezer):
        def __init__(self, **options: Any) -> None:
            super().__init__(**options)
            if self.platform == "linux_aarch64":
                self.moduleSuffixes.append((f".{sys.implementation.cache_tag}-aarch64-linux-gnu.so", "rb", 3))

    FreezeTool.Freezer = Freezer  # type: ignore[misc, assignment]


def mend_linux(folder: Path, scratch: Path) -> None:
    for name, (old, new) in RELINKED.get(folder.name, {}).items():
        module: Any = lief.ELF.parse(folder / name)
        module.get_library(old).name = new
        module.write(folder / name)


def mend_windows(folder: Path, scratch: Path) -> None:
    # numpy needs a newer C++ runtime than Panda3D brings, and Windows has none of its own.
    pip("win_amd64", "install", "--target", scratch / "runtime", "msvc-runtime")
    for name in ("VCRUNTIME140.dll", "VCRUNTIME140_1.dll"):
        shutil.copyfile(scratch / "runtime" / "Scripts" / name.lower(), folder / name)
    for licence in scratch.glob("runtime/*.dist-info"):
        shutil.copytree(licence, folder / "lib" / licence.name)
    # Modules for the stable ABI link to python3.dll, which Panda3D lacks. It only forwards to the real one.
    for file in folder.rglob("*.pyd"):
        module: Any = lief.PE.parse(file)
        if link := module.get_import("python3.dll"):
            link.name = "python{}{}.dll".format(*sys.version_info)  # CPython checks this name as it imports
            rebuild = lief.PE.Builder.config_t()
            rebuild.imports = True
            module.write(file, rebuild)


def mend_macos(folder: Path, scratch: Path) -> None:
    """Freezing alters the executable, and Apple silicon runs nothing whose ad hoc signature is stale."""
    path = folder / "mangyou"
    data = bytearray(path.read_bytes())
    slices: Any = lief.MachO.parse(path)
    (arm,) = (each for each in slices if each.has_code_signature)
    # The signature holds one code directory, which lists a hash for each page of the file.
    signature = arm.fat_offset + arm.code_signature.data_offset
    directory = signature + struct.unpack_from(">16xI", data, signature)[0]
    hashes, signed, page_bits = struct.unpack_from(">16xI12xI3xB", data, directory)
    code, page = data[arm.fat_offset :][:signed], 2**page_bits
    fresh = b"".join(hashlib.sha256(code[at : at + page]).digest() for at in range(0, signed, page))
    data[directory + hashes : directory + hashes + len(fresh)] = fresh
    path.write_bytes(data)
    if folder.name.endswith("arm64"):
        (folder / "libCg.dylib").unlink()  # only the Intel half of Panda3D links to it


MEND = {"linux": mend_linux, "win": mend_windows, "macosx": mend_macos}
