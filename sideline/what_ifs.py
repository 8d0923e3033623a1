"""What the viewer's What if page calls, since game/ may not import tools/."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.menus.setup import Booking
from sideline.teaching import teach
from sim_core.live import LiveMatch
from sim_core.recording.source import Saved, Source

if TYPE_CHECKING:
    from tools.lab.what_if.branching import Branch
    from tools.lab.what_if.chances import Chances


class Crossroads:
    """It takes its own copy of the match at once, so that another thread may do the rest."""

    def __init__(self, booking: Booking, time: float, strategies: Sequence[str | None]) -> None:
        source = booking.source
        self._source: Source = (
            source.fork() if isinstance(source, LiveMatch) else Saved(source.recording.copy())
        )
        coach: Any = booking.coach
        self._coach = coach and coach.for_fork(self._source)
        self._time, self._strategies = time, strategies

    def play_on(self, seed: int) -> Booking:
        branch = self._branch()
        match, coach = branch.play_on(seed)
        return Booking(match, None, coach, branch.notes, partial(teach, coach=coach))

    def chances(self, runs: int, progress: Callable[[float], None]) -> "Chances":
        from tools.lab.what_if.chances import chances

        return chances(self._branch(), runs, progress=progress)

    def _branch(self) -> "Branch":
        from tools.lab.what_if.branching import Branch

        return Branch(self._source, self._time, self._strategies, self._coach)
