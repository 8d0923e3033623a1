import subprocess
import sys

import pytest

from game.screen import has_display, parse_quality, parse_size
from sim_core.errors import InputError


@pytest.mark.parametrize("text", ["640x360", "640X360", " 640 × 360 "])
def test_sizes_as_people_type_them(text):
    assert parse_size(text) == (640, 360)


@pytest.mark.parametrize("text", ["", "640", "0x0", "-640x360", "640x360x2", "99999x360", "6.4x3"])
def test_a_bad_size_is_refused(text):
    with pytest.raises(InputError, match="Give"):
        parse_size(text)


def test_an_unknown_quality_lists_the_known_ones():
    with pytest.raises(InputError, match="low, medium, high"):
        parse_quality("ultra")


@pytest.mark.parametrize(
    ("platform", "variables", "expected"),
    [
        ("linux", {}, False),
        ("linux", {"DISPLAY": ""}, False),
        ("linux", {"DISPLAY": ":1"}, True),
        ("darwin", {}, True),
        ("darwin", {"SSH_CONNECTION": "remote"}, False),
        ("win32", {}, True),
    ],
)
def test_when_a_window_is_expected(monkeypatch, platform, variables, expected):
    monkeypatch.setattr(sys, "platform", platform)
    for name in ("DISPLAY", "SSH_CONNECTION"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert has_display() is expected


def test_asking_for_a_display_and_choosing_a_view_load_no_panda3d(pytestconfig):
    check = "import sys, game.screen, game.cameras.crew; assert 'panda3d' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=pytestconfig.rootpath)
