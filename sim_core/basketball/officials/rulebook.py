"""The numbers in a league's rules. Times are seconds."""

from sim_core.errors import SidelineError
from sim_core.records import Record, filled

NO_LIMIT = 99


class Rulebook(Record):
    """The defaults are the NBA's."""

    # The clocks.
    periods: int = 4
    period_length: float = 720.0
    overtime_length: float = 300.0
    shot_clock: float = 24.0
    short_shot_clock: float = 14.0  # after an offensive rebound, or a foul in the frontcourt
    closing_time: float = 120.0
    basket_stops_clock: float = 60.0  # within this of a period's end
    basket_stops_last_clock: float = 120.0  # of the last period's, or an overtime's
    # Fouls.
    foul_limit: int = 6  # a player is out with this many
    fouls_to_give: int = 4  # in a period; the next one brings free throws
    overtime_fouls_to_give: int = 3
    late_fouls_to_give: int = 1  # in a period's closing minutes
    overtime_keeps_fouls: bool = False  # a team's count runs on from the fourth period
    offensive_fouls_count: bool = False  # toward the team's
    # Violations.
    backcourt_count: float = 8.0
    throw_in_count: float = 5.0
    lane_count: float = 3.0
    defensive_three_seconds: bool = True
    free_off_the_ring: bool = False  # a ball above the ring may be played once it has hit it
    # Restarts.
    alternating_possession: bool = False  # in place of every jump ball but the first
    throws_in_at_the_spot: bool = False  # or else from a sideline, after a foul or a violation
    throw_in_line: float = 8.53  # m from the end line: where a time-out advances the ball to
    short_clock_in_frontcourt: bool = False  # for a new possession that is thrown in there
    changes_after_late_basket: bool = False  # by the team that conceded it
    # Time-outs.
    time_outs: int = 7  # at the start
    second_half_time_outs: int = 0  # a fresh allowance; with none, the first runs on
    last_period_time_outs: int = 4  # the most that may be kept for it
    closing_time_outs: int = 2  # and for its end,
    closing_time_outs_within: float = 180.0  # which is this long
    overtime_time_outs: int = 2
    mandatory_time_outs: bool = True  # two in each period
    live_time_outs: bool = True  # the team with the ball may stop play for one


_LEAGUES: dict[str, dict[str, float]] = {
    "nba": {},
    "fiba": {
        "period_length": 600.0,
        "basket_stops_clock": 0.0,
        "foul_limit": 5,
        "overtime_fouls_to_give": 4,
        "late_fouls_to_give": NO_LIMIT,
        "overtime_keeps_fouls": True,
        "offensive_fouls_count": True,
        "defensive_three_seconds": False,
        "free_off_the_ring": True,
        "alternating_possession": True,
        "throws_in_at_the_spot": True,
        "throw_in_line": 8.325,
        "short_clock_in_frontcourt": True,
        "changes_after_late_basket": True,
        "time_outs": 2,
        "second_half_time_outs": 3,
        "closing_time_outs_within": 120.0,
        "overtime_time_outs": 1,
        "mandatory_time_outs": False,
        "live_time_outs": False,
    },
}


def rulebook_for(league: str = "nba", minutes: float | None = None) -> Rulebook:
    """`minutes` shortens or lengthens a period; overtime is never longer than one."""
    if league not in _LEAGUES:
        raise SidelineError(f"Basketball has no rules {league!r}. Use {' or '.join(_LEAGUES)}.")
    rules = filled(Rulebook, **_LEAGUES[league])
    if minutes is not None:
        rules.period_length = 60.0 * minutes
        rules.overtime_length = min(rules.overtime_length, rules.period_length)
    return rules
