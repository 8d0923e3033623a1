"""What each key does. The help panel is drawn from the same table."""

from typing import NamedTuple

from game.cameras.fixed import POSTS


class Binding(NamedTuple):
    caps: tuple[str, ...]  # as the help panel draws the keys
    meaning: str
    commands: dict[str, str]  # by Panda3D's name for the key


def _letter(key: str, meaning: str, command: str) -> Binding:
    return Binding((key.capitalize(),), meaning, {key: command})


_FIXED = {str(number): f"fixed{number}" for number in range(1, len(POSTS) + 1)}
_SPEED = {"-": "slower", "+": "faster", "=": "faster"}  # + shares a key with = on many keyboards
_SCORES = {"page_up": "last score", "page_down": "next score", "[": "last score", "]": "next score"}

BINDINGS = {
    "Cameras": (
        _letter("v", "Director, as on TV", "director"),
        Binding(("L", "T"), "Sideline, tactical", {"l": "sideline", "t": "tactical"}),
        Binding(("B", "O"), "Behind the goal, orbit", {"b": "behind", "o": "orbit"}),
        Binding(("P", "Click"), "Follow a player", {"p": "follow"}),
        Binding(("E", "F"), "His eyes, free flight", {"e": "first-person", "f": "free"}),
        Binding(("1 – 8", "C"), "Fixed, next camera", {**_FIXED, "c": "next camera"}),
        Binding(("W", "S", "Wheel"), "Closer, farther", {"w": "closer", "s": "farther"}),
        Binding(("A", "D", "Drag"), "Left, right", {"a": "left", "d": "right"}),
        Binding(("↑", "↓", "Drag"), "Higher, lower", {"arrow_up": "raise", "arrow_down": "lower"}),
    ),
    "Time": (
        _letter("space", "Pause", "pause"),
        Binding(("−", "+", "0"), "Slower, faster, normal", {**_SPEED, "0": "normal speed"}),
        Binding((",", "."), "A frame back, on", {",": "step back", ".": "step on"}),
        _letter("r", "Reverse", "reverse"),
        Binding(("←", "→"), "Skip 5 seconds", {"arrow_left": "back", "arrow_right": "forward"}),
        Binding(("PgUp", "PgDn"), "Last, next score", _SCORES),
        Binding(("Home", "End"), "Start, full time", {"home": "restart", "end": "full time"}),
        _letter("k", "Highlights only", "highlights"),
        _letter("enter", "Skip a replay", "skip replay"),
    ),
    "Graphics": (
        _letter("x", "Strategy view", "toggle strategy"),
        Binding(("Tab",), "Statistics", {"tab": "next figures", "shift-tab": "last figures"}),
        _letter("f2", "Score", "toggle score_bug"),
        _letter("f3", "Timeline", "toggle timeline"),
        _letter("f4", "Name tags", "toggle name_tags"),
        _letter("f5", "Radar", "toggle radar"),
        _letter("f6", "Captions", "toggle captions"),
        _letter("f7", "Play-by-play", "toggle feed"),
        _letter("f8", "Name of the play", "toggle play_line"),
    ),
    "Program": (
        Binding(("M", "Esc"), "Menu", {"m": "menu", "escape": "escape"}),
        _letter("n", "Sound on, off", "mute"),
        Binding(("Ctrl", "S"), "Save the match", {"control-s": "save"}),
        Binding(("H", "F1"), "This help", {"h": "help", "f1": "help"}),
        Binding(("Ctrl", "Q"), "Quit", {"control-q": "quit"}),
    ),
}

KEYS = {
    key: command
    for group in BINDINGS.values()
    for binding in group
    for key, command in binding.commands.items()
}
REPEATING = frozenset({"back", "forward", "step back", "step on"})
# These move the camera for as long as their key is down: to the right, up and ahead.
TRAVEL = {
    "right": (1, 0, 0), "left": (-1, 0, 0), "raise": (0, 1, 0), "lower": (0, -1, 0),
    "closer": (0, 0, 1), "farther": (0, 0, -1),
}  # fmt: skip
