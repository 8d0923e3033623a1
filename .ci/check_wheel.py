"""Build the wheel, install it afresh, and play and render both sports from another folder.

It borrows the libraries of the environment that runs it, and the compiled game from the cache.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import venv
import zipfile
from pathlib import Path

from PIL import Image, ImageStat

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
LEAST_CONTRAST = 10  # in grey levels: a blank picture has none


def run(*command: str | Path, folder: Path = ROOT) -> str:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")


def build(folder: Path) -> Path:
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}")
    (wheel,) = folder.glob("*.whl")
    files = (path for name in PACKAGES for path in (ROOT / name).rglob("[!.]*") if path.is_file())
    wanted = {path.relative_to(ROOT).as_posix() for path in files if path.suffix != ".pyc"}
    with zipfile.ZipFile(wheel) as archive:
        if missing := wanted - set(archive.namelist()):
            sys.exit(f"The wheel lacks {', '.join(sorted(missing))}.")
    return wheel


def install(wheel: Path, folder: Path) -> Path:
    """Returns the folder of its commands."""
    venv.create(folder, symlinks=os.name != "nt")
    places = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
    commands = Path(places["scripts"])
    pip = (sys.executable, "-m", "pip", f"--python={folder}", "--disable-pip-version-check")
    run(*pip, "install", "--quiet", "--no-index", "--no-deps", "--no-compile", wheel)
    # Python reads no .pth file in a folder that is added so, and so does not find the clone.
    Path(places["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    return commands


def use(commands: Path, folder: Path) -> None:
    for name in set(PACKAGES) - {"sideline"}:
        (folder / name).mkdir(parents=True)
        (folder / name / "__init__.py").write_text("raise SystemExit(f'Imported {__file__}')")
    for sport in ("basketball", "soccer"):
        season = f"simulate {sport} --minutes 0.5 --matches 12 --jobs 2"
        print(run(commands / "python", "-m", "sideline", *season.split(), folder=folder))
        still = f"render {sport} --at 5 --size 320x180 --quality low --out {sport}.png"
        run(commands / "sideline", *still.split(), folder=folder)
        with Image.open(folder / f"{sport}.png") as picture:
            if ImageStat.Stat(picture.convert("L")).stddev[0] < LEAST_CONTRAST:
                sys.exit(f"The picture of {sport} is blank.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="wheel é ") as name:
        scratch = Path(name)
        use(install(build(scratch), scratch / "environment"), scratch / "my matches")
    print("The wheel installs, plays and renders.")
