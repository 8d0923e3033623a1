"""Run Sideline from a clone, with nothing installed but Python 3.11 or later.

    python run.py              watch a game
    python run.py test         run the tests
    python run.py ARGUMENTS    any `sideline` command

The first run builds .venv beside this file, with the versions in requirements.txt.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "sideline-installed"
PINS = ROOT / "requirements.txt"


def fingerprint() -> str:
    """Changes when the environment has to be installed again."""
    inputs = PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    return hashlib.sha256(inputs).hexdigest()


def set_up() -> None:
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == fingerprint():
        return
    print(f"Installing Sideline's libraries in {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.call(
        [PYTHON, "-m", "pip", "-V"], stdout=subprocess.DEVNULL
    ):
        step(
            [sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)],
            "On Debian and Ubuntu, install the package python3-venv.",
        )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    mend = "Check the network, and that docs/install.md lists your platform. Then try again."
    step([*pip, "--only-binary", ":all:", "--requirement", str(PINS)], mend)
    step([*pip, "--no-deps", "--no-build-isolation", "--editable", str(ROOT)], mend)
    STAMP.write_text(fingerprint())


def step(command: "list[str]", mend: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(f"Setting up failed. {mend}")


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Sideline needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    set_up()
    if arguments[:1] == ["test"]:
        return hand_over(["-m", "pytest", *(arguments[1:] or IN_PARALLEL)], ROOT)
    return hand_over(["-P", "-m", "sideline", *arguments], None)


def hand_over(arguments: "list[str]", folder: "Path | None") -> int:
    """Ctrl-C is for the child to answer: `call` would kill it before it had tidied up."""
    child = subprocess.Popen([PYTHON, *arguments], cwd=folder)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(1)
