"""`python -m tests.wine.install`: Wine 10, a Windows Python and a stand-in NVDA, all in build/wine.

Wine comes from Debian 13, unpacked and not installed, so that this works on Debian 12. On aarch64 it runs in
box64. Either way it uses the machine's own X11, OpenGL and PulseAudio. docs/building.md says what it needs.
"""

import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import lief

from game.studio.standalone.debian import Debian
from game.studio.standalone.wheels import pip
from tests.desk import ROOT
from tests.wine.machine import BUILTINS, EMULATOR, HERE, LOADER, NVDA, PYTHON, SERVER, UNPACKED

RELEASE = "trixie"
WINE = "wine64 libwine fonts-wine libz-mingw-w64 libunwind8 liblzma5 libgcc-s1"
SOURCES = Path(__file__).with_name("nvda")
COMPILE = ("x86_64-w64-mingw32-gcc", "-O1")
GAPS = {"RpcMgmtInqIfIds": "list_interfaces", "RpcIfIdVectorFree": "free_interfaces"}
TESTING = "pytest pytest-rerunfailures hypothesis colorama"  # pip, on Linux, would miss the last


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def get_wine(scratch):
    Debian(scratch, RELEASE).unpack(UNPACKED, *WINE.split())
    # Moved from /usr, the server looks for its tables a folder further down, and Wine for `wineserver`.
    (UNPACKED / "usr/share/wine/wine").symlink_to(".")
    SERVER.with_name("wineserver64").replace(SERVER)
    own, processor = HERE / "own", platform.machine()
    if processor == "aarch64":
        Debian(scratch, RELEASE, "arm64").unpack(own, "libc6", "box64")
        programs = [EMULATOR]
    elif processor == "x86_64":
        Debian(scratch, RELEASE).unpack(own, "libc6")
        programs = [LOADER, SERVER]
    else:
        sys.exit(f"Wine is set up only for aarch64 and x86_64, not for {processor}.")
    # The programs that this processor runs by itself need the C library of their own release.
    libc = own / f"usr/lib/{processor}-linux-gnu"
    path = f"{libc}:{UNPACKED}/usr/lib/{processor}-linux-gnu"
    for program in programs:
        loader = next(libc.glob("ld-linux-*"))
        run("patchelf", "--set-interpreter", loader, "--force-rpath", "--set-rpath", path, program)


def build_nvda(scratch):
    compile_c = (*COMPILE, "-I", scratch)
    interface = ("--win64", "-Oif", "-s", "-h", SOURCES / "controller.idl")
    run("x86_64-w64-mingw32-widl", *interface, cwd=scratch)
    run(*compile_c, SOURCES / "nvda.c", scratch / "controller_s.c", "-lrpcrt4", "-o", NVDA)
    run(*compile_c, "-shared", SOURCES / "rpc_gaps.c", "-lrpcrt4", "-o", HERE / "rpc_gaps.dll")
    # Wine is mended, not the game, so that the folder is run just as it is handed out.
    rpc = lief.PE.parse(BUILTINS / "rpcrt4.dll")
    for name, ours in GAPS.items():
        rpc.get_export().find_entry(name).set_forward_info("rpc_gaps", ours)
    rebuild = lief.PE.Builder.config_t()
    rebuild.exports = True
    rpc.write(BUILTINS / "rpcrt4.dll", rebuild)


def build_fixed_rate(scratch):
    source = Path(__file__).with_name("fixed_rate.c")
    run(*COMPILE, "-shared", source, "-lole32", "-o", HERE / "fixed_rate.dll")


def get_python(scratch):
    version = "python={}.{}".format(*sys.version_info)
    where = ("--root-prefix", scratch / "mamba", "--prefix", PYTHON.parent, "--platform", "win-64")
    run("micromamba", "create", "--quiet", "--yes", *where, "--channel", "conda-forge", version)
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    packages = PYTHON.parent / "Lib/site-packages"
    pip("win_amd64", "install", "--upgrade", "--target", packages, *needed, *TESTING.split())


def main():
    shutil.rmtree(HERE, ignore_errors=True)
    HERE.mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        for step in (get_wine, build_nvda, build_fixed_rate, get_python):
            step(Path(scratch))
    # A Chinese locale is enough to give programs the code page 936. Only its name matters.
    shutil.copytree("/usr/lib/locale/C.utf8", HERE / "locales/zh_CN.UTF-8")
    print(f"Wine is ready in {HERE}, for {platform.machine()}.")


if __name__ == "__main__":
    main()
