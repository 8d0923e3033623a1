"""What the viewer's key for teaching calls, since game/ may not import tools/."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording

if TYPE_CHECKING:
    from tools.coaching import Coach

# One at a time, so that two never pick the same name. Python waits for it before it exits.
_TEACHER = ThreadPoolExecutor(1, "teacher")


def teach(
    recording: Recording, until: float, coach: "Coach | None" = None
) -> Future[tuple[Path, Path]]:
    """In the background, from the match as it stands now, which may go on or be changed."""
    strategies = [coach.status(team, until).path for team in (HOME, AWAY)] if coach else []
    return _TEACHER.submit(_teach, recording.copy(), until, strategies)


def _teach(recording: Recording, until: float, strategies: Sequence[Path]) -> tuple[Path, Path]:
    from tools.taught_team import teach_team  # only now: few who watch will teach

    return teach_team(recording, until, strategies)
