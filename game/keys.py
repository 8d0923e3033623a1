"""What each key does. The help panel is drawn from the same table."""

from typing import NamedTuple

from game.cameras.fixed import POSTS
from sim_core.pad import Button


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
        _letter("z", "What if: play on from here", "what if"),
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
        _letter("f9", "Where play is heading", "toggle prediction"),
    ),
    "Playing": (
        _letter("g", "Take over a player; hand back", "take over"),
        Binding(("Y", "U"), "Play as home, as away", {"y": "play home", "u": "play away"}),
        Binding(("WASD", "Shift"), "Move, sprint", {}),
        Binding(("J", "K", "L", "I"), "Pass, lob, shoot, tackle", {}),
        Binding(("Ctrl", "T"), "Teach a team my play", {"control-t": "teach"}),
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

# While the user steers a player, these come before the keys above.
STICK = {
    "d": 1 + 0j, "a": -1 + 0j, "w": 1j, "s": -1j,
    "arrow_right": 1 + 0j, "arrow_left": -1 + 0j, "arrow_up": 1j, "arrow_down": -1j,
}  # fmt: skip
SPRINT = "shift"
BUTTONS = {"j": Button.PASS, "k": Button.LOB, "l": Button.SHOOT, "i": Button.TACKLE}
GAMEPAD_SPRINT = ("gamepad-rshoulder", "gamepad-rtrigger")
GAMEPAD_BUTTONS = {
    "gamepad-face_a": Button.PASS,
    "gamepad-face_y": Button.LOB,
    "gamepad-face_b": Button.SHOOT,
    "gamepad-face_x": Button.TACKLE,
}
GAMEPAD_COMMANDS = {
    "gamepad-back": "take over",
    "gamepad-start": "pause",
    "gamepad-lshoulder": "skip replay",
}
