"""What each key does. The help panel is drawn from the same table."""

from typing import NamedTuple

from game.cameras.fixed import POSTS


class Binding(NamedTuple):
    caps: tuple[str, ...]  # as the help panel draws the keys
    meaning: str
    commands: dict[str, str]  # by Panda3D's name for the key


_FIXED = {str(number): f"fixed{number}" for number in range(1, len(POSTS) + 1)}
_SPEED = {"-": "slower", "+": "faster", "=": "faster"}  # + shares a key with = on many keyboards

BINDINGS = {
    "Cameras": (
        Binding(("S",), "Sideline", {"s": "sideline"}),
        Binding(("O",), "Orbit round the ball", {"o": "orbit"}),
        Binding(("T",), "Tactical, from above", {"t": "tactical"}),
        Binding(("1 – 8",), "Fixed, round the field", _FIXED),
        Binding(("C",), "Next camera", {"c": "next camera"}),
        Binding(("↑", "↓", "Drag"), "Higher, lower", {"arrow_up": "raise", "arrow_down": "lower"}),
        Binding(("Z", "X", "Wheel"), "Closer, farther", {"z": "closer", "x": "farther"}),
        Binding(("A", "D", "Drag"), "Turn the orbit", {"a": "turn left", "d": "turn right"}),
    ),
    "Match": (
        Binding(("Space",), "Pause", {"space": "pause"}),
        Binding(("−", "+"), "Slower, faster", _SPEED),
        Binding(("0",), "Normal speed", {"0": "normal speed"}),
        Binding(("←", "→"), "Skip 5 seconds", {"arrow_left": "back", "arrow_right": "forward"}),
        Binding(("Home",), "Back to the start", {"home": "restart"}),
        Binding(("W",), "Save the match so far", {"w": "save"}),
        Binding(("H", "F1"), "This help", {"h": "help", "f1": "help", "escape": "dismiss"}),
        Binding(("Q",), "Quit", {"q": "quit"}),
    ),
}

KEYS = {
    key: command
    for group in BINDINGS.values()
    for binding in group
    for key, command in binding.commands.items()
}
REPEATING = frozenset(
    {"raise", "lower", "closer", "farther", "turn left", "turn right", "back", "forward"}
)
