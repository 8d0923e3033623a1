"""The numbers in a league's rules. Times are seconds."""

from sim_core.records import Record, filled


class Rulebook(Record):
    """The defaults are the NBA's."""

    periods: int = 4
    period_length: float = 720.0
    overtime_length: float = 300.0
    shot_clock: float = 24.0
    short_shot_clock: float = 14.0  # after an offensive rebound, or a foul in the frontcourt
    fouls_to_give: int = 4  # in a period; the next one brings free throws
    overtime_fouls_to_give: int = 3
    late_fouls_to_give: int = 1  # in a period's closing minutes
    defensive_three_seconds: bool = True
    closing_time: float = 120.0
    basket_stops_clock: float = 60.0  # within this of a period's end
    basket_stops_last_clock: float = 120.0  # of the last period's, or an overtime's


def rulebook_for(minutes: float | None = None) -> Rulebook:
    """`minutes` shortens or lengthens a period; overtime is never longer than one."""
    rules = filled(Rulebook)
    if minutes is not None:
        rules.period_length = 60.0 * minutes
        rules.overtime_length = min(rules.overtime_length, rules.period_length)
    return rules
