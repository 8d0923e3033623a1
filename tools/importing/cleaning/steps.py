"""The steps of cleaning, in their order."""

from dataclasses import dataclass, replace

from sim_core.errors import InputError
from tools.importing.cleaning.ball import ball_on
from tools.importing.cleaning.clocks import with_clocks
from tools.importing.cleaning.direction import with_direction
from tools.importing.cleaning.facing import with_facing
from tools.importing.cleaning.field import on_its_field
from tools.importing.cleaning.height import with_height
from tools.importing.cleaning.keepers import with_keepers
from tools.importing.cleaning.limits import check_limits
from tools.importing.cleaning.players import players_on
from tools.importing.cleaning.stills import with_stills_held
from tools.importing.cleaning.substitutions import with_substitutions
from tools.importing.cleaning.timeline import Timeline, timeline_of
from tools.importing.tracking import Sport, Tracking
from tools.progress import Progress, unwatched

STAGE = "Cleaning"
WIDEST_SMOOTHING_S = 2.0


@dataclass(frozen=True)
class Cleaning:
    """What is None is told from the positions."""

    sport: Sport | None = None
    home_attacks: int | None = None  # +1 or -1: the sign of the source's x, in its first period
    smoothing: float | None = None  # s, the Gaussian's standard deviation; 0 smooths nothing

    def __post_init__(self) -> None:
        if self.home_attacks not in (None, 1, -1):
            raise InputError(f"Home cannot attack {self.home_attacks}. Give +1 or -1.")
        if self.smoothing is not None and not 0 <= self.smoothing <= WIDEST_SMOOTHING_S:
            raise InputError(
                f"A smoothing of {self.smoothing:g} s is out of range. "
                f"Give 0 to {WIDEST_SMOOTHING_S:g}."
            )


def clean(
    raw: Tracking, options: Cleaning | None = None, progress: Progress = unwatched
) -> Tracking:
    """`raw` is left as it was."""
    options = options or Cleaning()
    progress(STAGE, 0.0)
    check_limits(raw)
    source = with_stills_held(on_its_field(raw, options.sport))
    timeline = timeline_of(source)
    tracking = _resampled(source, timeline, options.smoothing)
    progress(STAGE, 0.5)
    tracking = with_clocks(tracking, source, timeline)
    tracking = with_direction(tracking, options.home_attacks)
    tracking = with_substitutions(with_keepers(tracking))
    tracking = with_height(tracking)
    progress(STAGE, 0.7)
    tracking = with_facing(tracking)
    progress(STAGE, 1.0)
    return tracking


def _resampled(source: Tracking, timeline: Timeline, smoothing: float | None) -> Tracking:
    places, player_noise = players_on(timeline, source, smoothing)
    ball, ball_noise = ball_on(timeline, source, smooth=smoothing != 0)
    return replace(
        source,
        time=timeline.time,
        period=timeline.held(source.period),
        ball=ball,
        places=places,
        live=None if source.live is None else timeline.held(source.live) & ~timeline.blank,
        home_attacks=None if source.home_attacks is None else timeline.held(source.home_attacks),
        facing=None if source.facing is None else timeline.held(source.facing),
        reports=timeline.retimed(source.reports),
        measured_rate=round(1 / timeline.step, 2),
        player_noise=player_noise,
        ball_noise=ball_noise,
        warnings=source.warnings + timeline.warnings(),
    )
