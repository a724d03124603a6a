"""`python -m tests.bench.standalone FOLDER...`: the faults of stand-alone folders, found by reading."""

import filecmp
import hashlib
import re
import struct
import subprocess
import sys
from collections import defaultdict
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

import lief

ROOT = Path(__file__).parent.parent.parent

# What a player's system is trusted to have.
SYSTEM = {
    "linux": """
        ld-linux-* libc.so.6 libdl.so.2 libm.so.6 libpthread.so.0 libresolv.so.2 librt.so.1 libutil.so.1
        libgcc_s.so.1 libstdc++.so.6 libz.so.1 libffi.so.8 libgl.so.1 libx11.so.6
    """,
    "win": """
        api-ms-win-* advapi32.dll bcrypt.dll gdi32.dll imm32.dll iphlpapi.dll kernel32.dll msvcrt.dll
        ole32.dll oleaut32.dll opengl32.dll rpcrt4.dll setupapi.dll shell32.dll shlwapi.dll user32.dll
        uiautomationcore.dll version.dll winmm.dll ws2_32.dll wsock32.dll xmllite.dll
    """,
    "macosx": "/usr/lib/* /system/library/*",
}
# How ELF, PE, Mach-O (one processor, or several) and static libraries begin.
NATIVE = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"!<arch>")
# Python and the libraries do without these, which the trace below shows by blocking them.
OPTIONAL = "ssl _hashlib bz2 lzma _uuid readline sqlite3"
UNIX_ONLY = "posix pwd grp fcntl termios _posixsubprocess"
ALSO_NEEDED = {
    "linux": "platformdirs.unix ctypes _ctypes",
    "win": "platformdirs.windows ctypes.wintypes nt winreg asyncio.windows_events _overlapped",
    "macosx": "platformdirs.macos",
}
TRACE = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1].split()))
sys.path += sys.argv[2:]
import game.__main__, pathlib, platformdirs, prism, unicode_rbnf
for file in pathlib.Path("game").rglob("*.py"):
    if "studio" not in file.parts:
        __import__(".".join(file.with_suffix("").parts).removesuffix(".__init__"))
print(*{spec.name for module in sys.modules.values() if (spec := getattr(module, "__spec__", None))})
"""


def data_faults(folder):
    wanted = [file for name in ("config", "sounds", "models") for file in (ROOT / name).rglob("*.*")]
    for name in [file.relative_to(ROOT) for file in wanted if file.is_file() and file.suffix != ".part"]:
        if not (folder / name).exists() or not filecmp.cmp(ROOT / name, folder / name, shallow=False):
            yield f"{name} is missing, or has changed since the build"
    theirs = ["unicode_rbnf/rbnf/en.xml", "unicode_rbnf/rbnf/zh.xml", "unicode_rbnf-*/METADATA"]
    plugins = ["libpandagl.*", "libp3tinydisplay.*", "libp3openal_audio.*", "panda3d.core.*"]
    for pattern in (*plugins, *(f"lib/{name}" for name in theirs)):
        if not any(folder.glob(pattern)):
            yield f"{pattern} is missing"
    if (folder / "lib/game/studio").exists():
        yield "the studio is inside"


def needed_modules(system):
    """Every module that loading the whole game loads here, adjusted for another system."""
    command = [sys.executable, "-S", "-c", TRACE, OPTIONAL, *sys.path]
    loaded = set(subprocess.check_output(command, cwd=ROOT, text=True).split())
    loaded = {name for name in loaded if not name.startswith("_sysconfigdata")}
    return loaded - set(UNIX_ONLY.split() if system == "win" else ()) | set(ALSO_NEEDED[system].split())


def frozen_modules(executable):
    """The table that Panda3D appends to its executable. The header ends: version 1, 12 pointers."""
    data = executable.read_bytes()
    (blob,) = struct.unpack_from("<Q", data, re.search(rb"\x01\0\x0c\0\0\0\x04\0{9}", data).start() - 16)
    row = blob
    while name := struct.unpack_from("<Q", data, row)[0]:
        yield data[blob + name : data.index(0, blob + name)].decode()
        row += 24


def built_into_windows_python(folder):
    """The names in Python's table of built-in modules, whose rows are two pointers."""
    python = lief.PE.parse(next(folder.glob("python3*.dll")))

    def read(address, size):
        return bytes(python.get_content_from_virtual_address(address, size, lief.Binary.VA_TYPES.VA))

    table = python.imagebase + python.get_export().find_entry("PyImport_Inittab").address
    row = int.from_bytes(read(table, 8), "little")
    while name := int.from_bytes(read(row, 8), "little"):
        yield read(name, 64).split(b"\0")[0].decode()
        row += 16


def module_faults(folder, system):
    present = set(built_into_windows_python(folder) if system == "win" else sys.builtin_module_names)
    for base in (folder, folder / "lib"):
        for file in base.rglob("*") if base != folder else base.iterdir():
            if file.suffix in (".pyc", ".so", ".pyd"):
                parts = (*file.relative_to(base).parent.parts, file.name.split(".")[0])
                present.add(".".join(parts).removesuffix(".__init__").replace("prism._native.", "prism."))
    present |= {name.rpartition(".")[0] for name in present if name.startswith("game.")}  # with no __init__
    needed = needed_modules(system)
    for name in ("mangyou.exe", "mangyou-console.exe") if system == "win" else ("mangyou",):
        for module in sorted(needed - present - set(frozen_modules(folder / name))):
            yield f"{name} lacks the module {module}"


def elf_faults(file, folder, processor):
    binary = lief.ELF.parse(file)
    if binary.header.machine_type.name.lower() != processor:
        yield "is for another processor"
    paths = [path for entry in binary.dynamic_entries for path in getattr(entry, "paths", ())]
    places = [Path(path.replace("$ORIGIN", str(file.parent))) for path in paths]
    if file.parent.suffix == ".libs":  # found by the path of the module that loads them
        places.append(file.parent)
    for name in binary.libraries:
        if not on_system(name, "linux") and not any((place / name).exists() for place in places):
            yield f"needs {name}"


def pe_faults(file, folder, processor):
    binary = lief.PE.parse(file)
    if binary.header.machine.name.lower() != processor:
        yield "is for another processor"
    windowed = binary.optional_header.subsystem.name == "WINDOWS_GUI"
    if file.suffix == ".exe" and windowed != (file.name == "mangyou.exe"):
        yield "is the wrong kind of program"
    places = (folder / "lib/numpy.libs", folder, file.parent)
    near = {each.name.lower(): each for place in places for each in place.glob("*.dll")}
    for imported in binary.imports:
        name = imported.name.lower()
        if name in near:
            offered = exports(near[name])
            for symbol in {entry.name for entry in imported.entries if not entry.is_ordinal} - offered:
                yield f"needs {symbol} of {name}"
        elif not on_system(name, "win"):
            yield f"needs {name}"


@cache
def exports(file):
    library = lief.PE.parse(file)
    return {entry.name for entry in library.get_export().entries}


def macho_faults(file, folder, processor):
    slices = lief.MachO.parse(file)
    binary = next((each for each in slices if each.header.cpu_type.name.lower() == processor), None)
    if binary is None:
        yield "is for another processor"
        return
    for library in binary.libraries:
        found = Path(library.name.replace("@loader_path", str(file.parent))).exists()
        if library.command.name != "ID_DYLIB" and not found and not on_system(library.name, "macosx"):
            yield f"needs {library.name}"
    if processor == "arm64":
        signature = bytes(binary.code_signature.content)
        signed, page_bits = struct.unpack_from(">32xI3xB", signature, signature.index(b"\xfa\xde\x0c\x02"))
        code, page = file.read_bytes()[binary.fat_offset :][:signed], 2**page_bits
        if any(
            hashlib.sha256(code[at : at + page]).digest() not in signature for at in range(0, signed, page)
        ):
            yield "has a stale signature"


def on_system(name, system):
    return any(fnmatch(name.lower(), pattern) for pattern in SYSTEM[system].split())


def noticed(folder):
    """Each entry of the notice, as its name and the values under each heading."""
    for entry in (folder / "NOTICE.txt").read_text("utf-8").split("\n\n"):
        fields = defaultdict(list)
        for heading, value in re.findall(r"^  (.+?): (.+)$", entry, re.MULTILINE):
            fields[heading].append(value)
        if fields:
            yield entry.splitlines()[0], fields


def is_native(file):
    """By its first bytes, whatever it is called."""
    with file.open("rb") as opened:
        return opened.read(8).startswith(NATIVE)


def licence_faults(folder):
    if not (folder / "NOTICE.txt").exists():
        yield "NOTICE.txt is missing"
        return
    covered = set()
    for name, fields in noticed(folder):
        covered |= {folder / file for file in fields["File"]}
        yield from (f"{name} has no {each.lower()}" for each in ("Licence", "Source") if not fields[each])
        yield from (
            f"{text} is missing"
            for text in fields["Text"] + fields["Copy of the source"]
            if not (folder / text).exists()
        )
    for file in sorted(set(folder.rglob("*")) - covered):
        if file.is_file() and is_native(file):
            yield f"{file.relative_to(folder)} is not in NOTICE.txt; add it to libraries.toml"


def texts_to_add(folder):
    """Those that the build could not find. Not faults, but the folder is not ready without them."""
    headings = [f"{what}, added by the distributor" for what in ("Text", "Copy of the source")]
    texts = (text for heading in headings for _, fields in noticed(folder) for text in fields[heading])
    return [text for text in texts if not (folder / text).exists()]


def faults(folder):
    system, processor = folder.name.split("_", 1)
    yield from data_faults(folder)
    yield from module_faults(folder, system)
    yield from licence_faults(folder)
    check = {"linux": elf_faults, "win": pe_faults, "macosx": macho_faults}[system]
    for file in sorted(folder.rglob("*")):
        if file.is_file() and re.search(r"^mangyou$|\.(so(\.\d+)*|dylib|dll|pyd|exe)$", file.name):
            yield from (f"{file.relative_to(folder)} {fault}" for fault in check(file, folder, processor))


def main():
    lief.logging.disable()
    broken = False
    for folder in [Path(name).resolve() for name in sys.argv[1:]] or sys.exit(__doc__):
        found = list(faults(folder))
        size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
        print(f"{folder.name}: {size / 1e6:.0f} MB, {len(found)} faults", *found, sep="\n  ")
        if not found and (texts := texts_to_add(folder)):
            print("  Before you hand it out, add:", *texts)
        broken |= bool(found)
    sys.exit(broken)


if __name__ == "__main__":
    main()
