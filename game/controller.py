"""The keyboard and any gamepad, as the hands of someone who is playing."""

from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import InputDevice

from game.keys import BUTTONS, GAMEPAD_BUTTONS, GAMEPAD_COMMANDS, GAMEPAD_SPRINT, SPRINT, STICK
from game.spectator import Spectator
from sim_core.pad import Button

DEAD_ZONE = 0.2  # of a stick's travel; a worn one rests this far off its middle
_PULLED = 0.4  # of a trigger's
_GAMEPAD = "gamepad"  # what its buttons' events begin with


class Controller:
    """Gamepads may come and go at any time."""

    def __init__(self, base: ShowBase, spectator: Spectator, is_on: Callable[[], bool]) -> None:
        self._base, self._spectator, self._is_on = base, spectator, is_on
        self._down: set[str] = set()
        self._gamepads: list[InputDevice] = []
        self._events = DirectObject()
        self._listen()
        for device in base.devices.get_devices(InputDevice.DeviceClass.gamepad):
            self._plug_in(device)

    @property
    def has_gamepad(self) -> bool:
        return bool(self._gamepads)

    def claims(self, key: str) -> bool:
        """Whether that key steers just now, in place of what it usually does."""
        return self._spectator.takeover is not None and (key in STICK or key in BUTTONS)

    def press(self, button: Button) -> None:
        if self._is_on() and (takeover := self._spectator.takeover):
            takeover.grip.button = button

    def update(self) -> None:
        """After each frame's events."""
        self._spectator.has_gamepad = self.has_gamepad
        if not (takeover := self._spectator.takeover):
            return
        stick = sum({STICK[key] for key in self._down if key in STICK}, 0j)
        stick += sum(map(_stick_of, self._gamepads))
        takeover.grip.stick = stick / max(abs(stick), 1.0)
        pulled = any(_axis(pad, InputDevice.Axis.right_trigger) > _PULLED for pad in self._gamepads)
        takeover.grip.sprint = pulled or not self._down.isdisjoint((SPRINT, *GAMEPAD_SPRINT))

    def close(self) -> None:
        self._events.ignore_all()
        for device in self._gamepads[:]:
            self._unplug(device)

    def _listen(self) -> None:
        accept = self._events.accept
        for key in (*STICK, SPRINT, *GAMEPAD_SPRINT):
            accept(key, self._down.add, [key])
            accept(f"{key}-up", self._down.discard, [key])
        for name, button in GAMEPAD_BUTTONS.items():
            accept(name, self.press, [button])
        for name, command in GAMEPAD_COMMANDS.items():
            accept(name, self._do, [command])
        accept("connect-device", self._plug_in)
        accept("disconnect-device", self._unplug)

    def _do(self, command: str) -> None:
        if self._is_on():
            self._spectator.do(command)

    def _plug_in(self, device: InputDevice) -> None:
        if device.device_class == InputDevice.DeviceClass.gamepad and device not in self._gamepads:
            self._base.attach_input_device(device, prefix=_GAMEPAD)
            self._gamepads.append(device)

    def _unplug(self, device: InputDevice) -> None:
        if device in self._gamepads:
            self._base.detach_input_device(device)
            self._gamepads.remove(device)
            self._down.difference_update(GAMEPAD_SPRINT)


def _stick_of(gamepad: InputDevice) -> complex:
    """It grows from nothing at the dead zone's edge, so that he can still walk."""
    axes = InputDevice.Axis
    stick = complex(_axis(gamepad, axes.left_x), _axis(gamepad, axes.left_y))
    beyond = (min(abs(stick), 1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE)
    return beyond * stick / abs(stick) if beyond > 0.0 else 0j


def _axis(gamepad: InputDevice, axis: int) -> float:
    return float(gamepad.find_axis(axis).value)
