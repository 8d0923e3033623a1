"""Someone who plays a live match by Panda3D's key events, with nothing drawn."""

from concurrent.futures import wait
from contextlib import contextmanager
from types import SimpleNamespace

from direct.showbase.MessengerGlobal import messenger

from game.cameras.crew import Crew
from game.inputs import Inputs
from game.overlays.notice import Notice
from game.playback import Playback
from game.spectator import Spectator

_WAYS = {"d": 1, "a": -1, "w": 1j, "s": -1j}


class Player:
    def __init__(self, booking, camera):
        self.match, self.recording = booking.source, booking.recording
        self.playback = Playback(booking.source)
        crew = Crew(self.recording.header, camera)
        self.spectator = Spectator(self.playback, crew, teach=booking.teach)
        self.attached, self._down = [], set()
        base = SimpleNamespace(
            buttonThrowers=None,
            devices=SimpleNamespace(get_devices=lambda kind: []),
            attach_input_device=lambda device, prefix: self.attached.append(device),
            detach_input_device=self.attached.remove,
        )
        self.inputs = Inputs(base, self.spectator, SimpleNamespace(layer=None), lambda: None)
        self.look()

    @property
    def notice(self):
        told = [it for it in self.spectator.graphics(None) if isinstance(it, Notice)]
        return f"{told[0].tag} {told[0].text}" if told else ""

    def look(self):
        view = self.spectator.crew.on_air.view(self.recording, self.playback.time, 16 / 9)
        self.inputs.update(view)

    def send(self, event, *arguments):
        messenger.send(event, list(arguments))

    def tap(self, *keys):
        """Together, as a chord."""
        for event in (*keys, *(f"{key}-up" for key in keys)):
            self.send(event)

    def hold(self, *keys):
        """These, and no others."""
        for event in (*(f"{key}-up" for key in self._down - {*keys}), *({*keys} - self._down)):
            self.send(event)
        self._down = {*keys}

    def point(self, way):
        """The keys nearest to a direction in the picture."""
        way /= abs(way) or 1
        self.hold(*(key for key, its in _WAYS.items() if (way / its).real > 0.38))

    def play(self, seconds, frames=1):
        for _ in range(frames):
            self.inputs.controller.update()
            self.spectator.advance(seconds / frames)

    def waits_for_teaching(self):
        wait([self.spectator.teaching])
        self.play(0.02)


@contextmanager
def player_of(booking, camera="sideline"):
    player = Player(booking, camera)
    try:
        yield player
    finally:
        player.inputs.close()
