"""Someone at the real window, on an X server of his own. He waits for what he expects to see."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_S = 120.0  # for one step, on a machine that is doing much else
FIRST_START_S = 1200.0  # it may have to compile


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def x_server():
    """Yields the name of a display that nobody else has."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        number = server.stdout.readline().decode().strip()
        if not number:
            pytest.skip("Xvfb is installed, but would not start")
        try:
            yield f":{number}"
        finally:
            server.terminate()  # it takes its socket away with it
            server.wait()


@contextmanager
def user_of(display, folder, *arguments):
    """Starts `sideline` in `folder`, which keeps its settings too."""
    report, log = folder / ".sight.json", folder / ".log"
    report.unlink(missing_ok=True)
    own = {"DISPLAY": display, "PYTHONPATH": str(ROOT), "SIDELINE_CONFIG": str(folder / ".config")}
    env = os.environ | own
    command = [sys.executable, "-m", "tests.end_to_end.probe", report, *arguments]
    with (
        log.open("w") as out,
        running(command, cwd=folder, env=env, stdout=out, stderr=out) as program,
    ):
        yield User(program, env, report, log)


class User:
    def __init__(self, program, env, report, log):
        self._program, self._env, self._report, self._log = program, env, report, log
        self.until(lambda sight: True, FIRST_START_S)
        self._window = self._xdotool("search", "--name", "^Sideline$").split()[0]
        self._xdotool("windowfocus", self._window)  # there is no window manager to do it

    def until(self, holds, patience_s=PATIENCE_S):
        """Returns the first sight for which it does."""
        deadline, sight = time.monotonic() + patience_s, None
        while time.monotonic() < deadline and self._program.poll() is None:
            if self._report.exists():
                sight = json.loads(self._report.read_text())
                if holds(sight):
                    return sight
            time.sleep(0.02)
        raise AssertionError(f"It never came. Last seen: {sight}\n{self._log.read_text()}")

    def sees(self, **expected):
        """Text need only be part of what shows."""

        def agrees(found, wanted):
            return wanted in found if isinstance(wanted, str) and wanted else found == wanted

        return self.until(lambda sight: all(agrees(sight[k], v) for k, v in expected.items()))

    def lets_pass(self, frames):
        last = self.until(lambda sight: True)["frame"] + frames
        return self.until(lambda sight: sight["frame"] >= last)

    def resizes(self, width, height):
        self._xdotool("windowsize", self._window, width, height)
        self.sees(size=[width, height])

    def presses(self, *keys):
        self._xdotool("key", *keys)

    def skips_ahead(self):
        """Five seconds of a paused match, or more over a stoppage. Returns what he then sees."""
        before = self.sees(paused=True, menu="")["time"]
        self.presses("Right")
        return self.until(lambda sight: sight["time"] > before + 4.9)

    def clicks(self, key):
        """Once the pointer is on it, wherever it may have moved to meanwhile."""
        while True:
            sight = self.until(lambda sight: key in sight["places"])
            if self.points_at(sight["places"][key])["places"].get(key) == sight["places"][key]:
                self._xdotool("click", 1)
                return

    def points_at(self, target):
        """A key or a pixel. Returns what he sees once the window has taken it in."""
        if isinstance(target, str):
            target = self.until(lambda sight: target in sight["places"])["places"][target]
        at = [round(part) for part in target]
        self._xdotool("mousemove", "--window", self._window, *at)
        self.sees(pointer=at)
        return self.lets_pass(1)

    @contextmanager
    def holding(self, target):
        self.points_at(target)
        self._xdotool("mousedown", 1)
        self.lets_pass(3)
        yield
        self._xdotool("mouseup", 1)
        self.lets_pass(3)

    def drags(self, start, end):
        with self.holding(start):
            self.points_at(end)

    @contextmanager
    def stopwatch(self):
        """Stops the designer's clock. Yields a way to put it so many seconds on from then."""
        clock, draft = self._report.with_suffix(".clock"), self._report.with_suffix(".wound")
        start = self.lets_pass(1)["clock"]

        def wind(seconds):
            draft.write_text(repr(start + seconds))
            draft.replace(clock)
            return self.sees(clock=start + seconds)

        wind(0)
        yield wind
        clock.unlink()

    def answers(self, text):
        """A question that has just been asked."""
        self.types("answer", text)
        self.presses("Return")
        self.until(lambda sight: "answer" not in sight["places"])

    def types(self, key, text):
        """In place of what the field holds."""
        self.clicks(key)
        self.lets_pass(3)  # a click is where the pointer is when the window hears of it
        self.presses("ctrl+a")
        self._xdotool("type", text)

    def quits(self):
        """Returns all that the program wrote."""
        self.presses("ctrl+q")
        assert self._program.wait(PATIENCE_S) == 0, self._log.read_text()
        return self._log.read_text()

    def _xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self._env, text=True, timeout=PATIENCE_S)
