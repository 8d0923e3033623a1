"""How many time-outs a team has left, from the rule book and those that it has called."""

from functools import cache

from sim_core.basketball.officials.rulebook import rulebook_for
from sim_core.recording.events import Kind
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

_rulebook = cache(rulebook_for)


def time_outs_left(recording: Recording, moment: Moment, team: int) -> int:
    if recording.header.origin:  # tracking does not tell, so none are shown
        return 0
    rules, period = _rulebook(recording.header.rules), moment.match.period
    renewed_in, left = 1, rules.time_outs
    if period > rules.periods:
        renewed_in, left = period, rules.overtime_time_outs
    elif period > rules.periods // 2 and rules.second_half_time_outs:
        renewed_in, left = rules.periods // 2 + 1, rules.second_half_time_outs
    called = stream_of(recording).subscribe(Kind.TIME_OUT).until(moment.time)
    called = called[(called["team"] == team) & (called["period"] >= renewed_in)]
    if len(called):
        left = called["value"][-1]
    if period == rules.periods:
        closing = moment.match.game_clock <= rules.closing_time_outs_within
        left = min(left, rules.closing_time_outs if closing else rules.last_period_time_outs)
    return int(left)
