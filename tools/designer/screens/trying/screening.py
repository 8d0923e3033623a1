"""One try in 3D, in the designer's window."""

import gc
from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject

from game.inputs import Pointer
from game.menus.setup import Booking
from game.overlays.notice import Notice
from game.overlays.theme import GOLD
from game.settings import Direction, Graphics, Settings
from game.stage.display import default_quality
from game.window import Window
from sim_core.recording.source import Saved
from tools.trials.trial import Try

AGAIN = "F5"
_FIRST_LOOK_S, _LAST_LOOK_S = 0.8, 1.5  # for which the first and the last picture stand
_LONGEST_FRAME_S = 0.25  # shaders compile in the first, and the play should wait
_KEYS = f"{AGAIN} tries it again. Esc goes back."
_GRAPHICS = Graphics(
    strategy=True, timeline=False, captions=False, panels=False, summaries=False, radar=False
)
_DIRECTION = Direction(replays=False, skip_dead_time=False, cuts=False)


class Screening:
    """Call `frame` until it `is_over`, and then `close`. The spectator's keys all work, but those
    for the menu and for quitting lead back to the editor."""

    def __init__(
        self,
        window: Window,
        pointer: Pointer,
        tried: Try,
        preferred: Settings,
        clock: Callable[[], float],
    ) -> None:
        from game.sitting import Outset, Sitting  # it would add seconds to the designer's start

        self.outcome, self.wants_another = tried.outcome, False
        tried.recording.finish()
        settings = Settings(
            ui_scale=preferred.ui_scale,
            sound=preferred.sound.model_copy(),
            graphics=_GRAPHICS.model_copy(),
            director=_DIRECTION.model_copy(),
        )
        self.sitting = Sitting(Booking(Saved(tried.recording)), settings, Outset())
        quality = preferred.quality or default_quality(window.base)
        self.sitting.go_on_air(window.base, quality, pointer)
        self._keys = DirectObject()
        self._keys.accept(AGAIN.lower(), setattr, [self, "wants_another", True])
        self._clock, self._last_frame = clock, clock()
        self._waited = self._lingered = 0.0

    @property
    def is_over(self) -> bool:
        spectator = self.sitting.spectator
        left = spectator.wants_menu or spectator.has_quit or self.wants_another
        return left or self._lingered >= _LAST_LOOK_S

    @property
    def has_ended(self) -> bool:
        """Whether he has seen how."""
        return self.sitting.playback.time >= self.outcome.ending.time

    def frame(self) -> None:
        playback, before = self.sitting.playback, self._last_frame
        self._last_frame = self._clock()
        elapsed = min(self._last_frame - before, _LONGEST_FRAME_S)
        self._waited += elapsed
        if self._waited > _FIRST_LOOK_S:
            self.sitting.spectator.advance(elapsed)
        self._lingered = self._lingered + elapsed if playback.at_end and not playback.paused else 0
        text = f"{self.outcome}\n{_KEYS}" if self.has_ended else _KEYS
        self.sitting.show(Notice(f"TRY {self.outcome.seed}", GOLD, text))

    def close(self) -> None:
        self._keys.ignore_all()
        self.sitting.go_off_air()
        gc.collect()  # a scene is full of cycles, and two should not be in memory at once
