"""What the viewer's key for teaching calls, since game/ may not import tools/."""

from pathlib import Path
from typing import TYPE_CHECKING

from sim_core.recording.recording import Recording

if TYPE_CHECKING:
    from tools.coaching import Coach


def teach(recording: Recording, until: float, coach: "Coach | None" = None) -> tuple[Path, Path]:
    from tools.taught_team import teach_team  # only now: few who watch will teach

    return teach_team(recording, until, coach)
