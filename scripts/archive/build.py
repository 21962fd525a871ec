"""Builds the downloads that need no Python: python -m scripts.archive.build [SYSTEM ...]

It needs micromamba and uv, and builds every system's archive on any one system. Python comes from
conda-forge and the libraries from their wheels. No binary is altered, so signatures stay valid.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scripts.archive import mac_binaries

PROJECT = Path(__file__).parents[2]
PYTHON = "3.12"
OLDEST_MACOS = "11.0"
OLDEST_GLIBC = "2.28"
MOST_MEGABYTES = 150


class System(NamedTuple):
    conda: str
    wheels: str
    launcher: str

    @property
    def windows(self) -> bool:
        return self.conda.startswith("win")


_GLIBC = OLDEST_GLIBC.replace(".", "_")
SYSTEMS = {
    "windows-x64": System("win-64", "x86_64-pc-windows-msvc", "windows.bat"),
    "mac-apple-silicon": System("osx-arm64", "aarch64-apple-darwin", "mac.command"),
    "mac-intel": System("osx-64", "x86_64-apple-darwin", "mac.command"),
    "linux-x64": System("linux-64", f"x86_64-manylinux_{_GLIBC}", "linux.sh"),
    "linux-arm": System("linux-aarch64", f"aarch64-manylinux_{_GLIBC}", "linux.sh"),
}

# The parts of Python's standard library that Tilehall never uses.
_UNUSED = (
    "test", "__pycache__", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "tkinter", "turtledemo",
    "config-3.*", "_test*", "_tkinter*", "_curses*", "readline.*", "*.pdb",
)  # fmt: skip
# An older Mac needs older releases of these than CI tests.
_UNPINNED = ("llvmlite==", "numba==", "numpy==")
_BINARIES = (".exe", ".dll", ".pyd", ".so", ".dylib")


def build(name: str, work: Path, wheel: Path, compiler: Path, version: str) -> Path:
    """Make one system's archive in `dist`."""
    system, top = SYSTEMS[name], work / name / "Tilehall"
    runtime = top / "runtime"
    library = runtime / ("Lib" if system.windows else f"lib/python{PYTHON}")
    _add_python(system, runtime, library, work)
    _add_packages(system, wheel, library / "site-packages", work)
    if system.conda in mac_binaries.PROCESSORS and (
        faults := list(mac_binaries.faults(top, system.conda, OLDEST_MACOS))
    ):
        sys.exit("\n".join(faults))
    # The folder may be read-only, and packing rounds the times that bytecode is usually checked by.
    _run(
        compiler,
        "-m",
        "compileall",
        "-q",
        "-j0",
        "--invalidation-mode=unchecked-hash",
        "-s",
        top,
        library,
    )

    launcher = Path(__file__).with_name("launchers") / system.launcher
    start = top / f"Start Tilehall{launcher.suffix}"
    newline = "\r\n" if system.windows else "\n"
    start.write_text(launcher.read_text(encoding="ascii"), encoding="ascii", newline=newline)
    start.chmod(0o755)
    shutil.copytree(PROJECT / "docs", top / "docs", ignore=shutil.ignore_patterns("*.py", "__*"))
    for page in ("README.md", "CHANGELOG.md", "LICENSE"):
        shutil.copy(PROJECT / page, top)
    return _pack(system, top, PROJECT / "dist" / f"tilehall-{version}-{name}")


def _pack(system: System, top: Path, stem: Path) -> Path:
    """Pack a folder in a form that the system opens with a double click."""
    if system.windows:
        return Path(shutil.make_archive(str(stem), "zip", top.parent, top.name))
    stem.parent.mkdir(exist_ok=True)
    archive = Path(f"{stem}.tar.xz")
    with tarfile.open(archive, "w:xz", preset=3) as tar:  # higher ones take far longer
        tar.add(top, top.name)
    return archive


def _add_python(system: System, runtime: Path, library: Path, work: Path) -> None:
    """Copy the interpreter, its standard library, and the shared libraries that those need."""
    packages = _download_python(system, work)
    python = packages["python"]
    shutil.copytree(
        python / library.relative_to(runtime), library, ignore=shutil.ignore_patterns(*_UNUSED)
    )
    if system.windows:
        shutil.copytree(python / "DLLs", runtime / "DLLs", ignore=shutil.ignore_patterns(*_UNUSED))
        for file in ("python.exe", "python3.dll"):
            shutil.copy(python / file, runtime)
        # The wheels need the C++ runtime too, and a laptop may not have it.
        for file in packages["vc14_runtime"].glob("*.dll"):
            shutil.copy(file, runtime)
        shared, patterns = runtime, ("*.dll", "Library/bin/*.dll")
        # Windows 10 and later use their own C runtime, but Wine's lacks functions that NumPy calls.
        shutil.copy(packages.pop("ucrt") / "ucrtbase.dll", runtime)
    else:
        (runtime / "bin").mkdir()
        shutil.copy(python / "bin" / f"python{PYTHON}", runtime / "bin")
        shared, patterns = runtime / "lib", ("lib/*.so.*", "lib/*.dylib")
    offered = {
        file.name: file
        for package in packages.values()
        for pattern in patterns
        for file in package.glob(pattern)
    }
    _copy_those_named(offered, runtime, shared)
    for name, package in packages.items():
        if (licences := package / "info" / "licenses").is_dir():
            shutil.copytree(licences, runtime / "licences" / name)


def _download_python(system: System, work: Path) -> dict[str, Path]:
    """Return the unpacked folder of Python and of each package that it depends on."""
    create = [
        "micromamba",
        "create",
        "--yes",
        "--quiet",
        "--override-channels",
        "-c",
        "conda-forge",
    ]
    create += ["-p", str(work / "unused"), "--platform", system.conda, f"python={PYTHON}"]
    needed = json.loads(_run(*create, "--dry-run", "--json"))["actions"]["LINK"]
    _run(*create, "--download-only")
    cache = Path(os.environ["MAMBA_ROOT_PREFIX"], "pkgs")
    folders = {
        info.parents[1].parts[-2:]: info.parents[1] for info in cache.rglob("info/index.json")
    }
    return {
        each["name"]: folders[each["subdir"], f"{each['name']}-{each['version']}-{each['build']}"]
        for each in needed
    }


def _copy_those_named(offered: dict[str, Path], runtime: Path, shared: Path) -> None:
    """Copy each library that a binary names. Links become files, since a USB stick has none."""
    unread = [
        file for file in runtime.rglob("*") if file.suffix in _BINARIES or file.parent.name == "bin"
    ]
    while unread:
        binary = unread.pop()
        content = binary.read_bytes()
        for name in [name for name in offered if f"{name}\0".encode() in content]:
            unread.append(Path(shutil.copy(offered.pop(name), shared / name)))


def _add_packages(system: System, wheel: Path, site_packages: Path, work: Path) -> None:
    installed, pins = work / f"{system.conda}-packages", work / "constraints.txt"
    tested = (PROJECT / ".ci" / "constraints.txt").read_text("utf-8").splitlines()
    pins.write_text("\n".join(pin for pin in tested if not pin.startswith(_UNPINNED)), "utf-8")
    _run(
        *("uv", "pip", "install", "--quiet", "--only-binary", ":all:", "--target", installed),
        *("--python-version", PYTHON, "--python-platform", system.wheels, wheel),
        *("--constraints", pins),
    )
    ignore = shutil.ignore_patterns("__pycache__", "direct_url.json")  # which name this machine
    shutil.copytree(installed, site_packages, ignore=ignore, dirs_exist_ok=True)
    for unused in ("bin", "numba/tests", "numba/cuda/tests"):
        shutil.rmtree(site_packages / unused)
    # The engine has no parallel loops, and these two need libraries that the wheels leave out.
    for pool in ("omppool", "tbbpool"):
        for file in site_packages.glob(f"numba/np/ufunc/{pool}.*"):
            file.unlink()


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def main(names: list[str]) -> None:
    if unknown := set(names) - SYSTEMS.keys():
        sys.exit(f"There is no system {unknown.pop()}: choose from {', '.join(SYSTEMS)}.")
    if missing := [tool for tool in ("micromamba", "uv") if not shutil.which(tool)]:
        sys.exit(f"Building needs {' and '.join(missing)} on the path: see docs/installing.md.")
    version = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    os.environ |= {
        "MAMBA_ROOT_PREFIX": str(PROJECT / "build" / "downloads"),
        "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS,
        "CONDA_OVERRIDE_OSX": OLDEST_MACOS,
        "CONDA_OVERRIDE_GLIBC": OLDEST_GLIBC,
    }
    with TemporaryDirectory() as folder:
        work = Path(folder)
        _run("uv", "build", "--quiet", "--wheel", "--out-dir", work, PROJECT)
        (wheel,) = work.glob("*.whl")
        # Bytecode is the same on every system, but must come from the same version of Python.
        host = work / "host"
        _run("micromamba", "create", "-yq", "-c", "conda-forge", "-p", host, f"python={PYTHON}")
        compiler = host / ("python.exe" if os.name == "nt" else "bin/python")
        for name in names or SYSTEMS:
            print(f"Building {name}, which takes a few minutes.", file=sys.stderr)
            archive = build(name, work, wheel, compiler, version)
            megabytes = archive.stat().st_size / 1e6
            print(f"{archive.name}: {megabytes:.0f} MB (the aim is {MOST_MEGABYTES})", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
