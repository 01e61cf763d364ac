"""Packs a finished build, with the libraries and fonts that it needs, as a Linux archive that runs from any folder.

Run it with `packaging/dev archive`.
"""

import argparse
import json
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ENVIRONMENT = Path(sys.prefix).resolve()
PLUGINS = "iconengines imageformats/libqsvg.so platforminputcontexts platformthemes/libqxdgdesktopportal.so tls"
PLATFORMS = "platforms/libqoffscreen.so platforms/libqwayland.so platforms/libqxcb.so wayland-[ds]*"
# What is opened while running, so that no linker can list it.
OPENED = [
    *(f"lib/qt6/plugins/{name}" for name in f"{PLUGINS} {PLATFORMS}".split()),
    *(f"lib/libmkl_{name}.so.*" for name in ("def", "mc3", "avx*", "vml_*")),
    *(f"lib/{name}.so.*" for name in ("libssl", "libcudnn*", "libnvrtc*")),
    "fonts/DejaVuSans.ttf",
    "fonts/IBMPlexSans-*",
    "fonts/NotoSansCJKjp-VF.ttf",
    "share/qt6/translations/qtbase_[dj][ea].qm",
    "share/dcmtk*/*.dic",
    "share/poppler/*",
    "share/poppler/cMap/*",
    "share/tessdata/eng.traineddata",
]
OF_GLIBC = re.compile(r"lib(c|m|dl|rt|pthread|resolv|util)\.so")
LAUNCHER = """\
#!/bin/sh
# Tells the bundled libraries where their data is. A link to this file works too.
here=$(dirname "$(readlink -f "$0")")
export FONTCONFIG_FILE="$here/etc/fonts.conf"
export XKB_CONFIG_ROOT="${{XKB_CONFIG_ROOT:-/usr/share/X11/xkb}}" XLOCALEDIR="${{XLOCALEDIR:-/usr/share/X11/locale}}"
exec "$here/bin/{program}" "$@"
"""
QT_PATHS = "[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\nTranslations = share/qt6/translations\n"
FONTS = """\
<?xml version="1.0"?>
<fontconfig>
  <dir prefix="relative">../fonts</dir>
  <dir>/usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <include ignore_missing="yes">/etc/fonts/conf.d</include>
</fontconfig>
"""


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def opened_files() -> set[Path]:
    found = [path for pattern in OPENED for path in ENVIRONMENT.glob(pattern)]
    return {file for path in found for file in (path.iterdir() if path.is_dir() else [path]) if file.is_file()}


def linked_libraries(binaries: list[Path]) -> set[Path]:
    libraries = set()
    for name, place in re.findall(r"^\t(\S+) => (\S+)", run("ldd", *binaries), re.MULTILINE):
        if (ENVIRONMENT / "lib" / name).exists():
            libraries.add(ENVIRONMENT / "lib" / name)
        elif not OF_GLIBC.match(name) and name != "libcuda.so.1":
            sys.exit(f"{name} ({place}) is not in the environment, so the archive would not be whole.")
    return libraries


def bundle(files: set[Path], root: Path) -> None:
    """Keeps each file's place. A library that has two names must stay one file, or it would be loaded twice."""
    copies: dict[Path, Path] = {}
    for file in sorted(files):
        target = root / file.relative_to(ENVIRONMENT)
        target.parent.mkdir(parents=True, exist_ok=True)
        if (first := copies.setdefault(file.resolve(), target)) == target:
            shutil.copy(file, target)
        else:
            target.symlink_to(first.relative_to(target.parent, walk_up=True))


def add_licences(files: set[Path], folder: Path) -> None:
    names = {path.relative_to(ENVIRONMENT).as_posix() for file in files for path in (file, file.resolve())}
    lines = ["The bundled packages are conda-forge's builds, whose recipes name their sources.\n"]
    for record in sorted((ENVIRONMENT / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if not names.isdisjoint(package["files"]):
            lines.append(f"{package['name']} {package['version']} {package['build']}: {package.get('license', '')}")
            if (texts := Path(package["extracted_package_dir"]) / "info/licenses").is_dir():
                shutil.copytree(texts, folder / package["name"])
    (folder / "PACKAGES.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def look_only_inside(binaries: list[Path], scratch: Path) -> None:
    script = scratch / "rpath.cmake"
    script.write_text("".join(f'file(RPATH_SET FILE [[{file}]] NEW_RPATH "$ORIGIN/../lib")\n' for file in binaries))
    run("cmake", "-P", script)


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry.replace(uid=0, gid=0, uname="", gname="", mode=mode, deep=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder, where the archive is left")
    build = parser.parse_args().build.resolve()
    version = run(build / "bin/fedclimask", "--version").split()[-1]
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        root = Path(scratch) / f"fedclimask-{version}-linux-{platform.machine()}"
        run("cmake", "--install", build, "--prefix", root)
        ours = [*root.glob("bin/*"), *root.glob("lib/*.so")]
        files = opened_files()
        files |= linked_libraries(ours + [file for file in files if ".so" in file.suffixes])
        bundle(files, root)
        add_licences(files, root / "share/doc/fedclimask/licences")
        look_only_inside(ours, Path(scratch))
        (root / "bin/qt.conf").write_text(QT_PATHS)
        (root / "etc").mkdir()
        (root / "etc/fonts.conf").write_text(FONTS)
        for program in ("fedclimask", "fedclimask-workbench"):
            (root / program).write_text(LAUNCHER.format(program=program))
            (root / program).chmod(0o755)
        with tarfile.open(build / f"{root.name}.tar.gz", "w:gz", compresslevel=3) as archive:
            archive.add(root, root.name, filter=without_owner)
        print(archive.name)


if __name__ == "__main__":
    main()
