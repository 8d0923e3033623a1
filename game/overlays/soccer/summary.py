"""What the final panel says of a soccer match."""

from itertools import zip_longest

from game.overlays.final_panel import FinalPanel, last_frame, side_by_side, was_played_out
from game.overlays.soccer.score_bug import clock_of
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from sim_core.statistics.incidents import goals
from sim_core.statistics.soccer import SHOOT_OUT, Line, possession

_SCORER_ROWS = 4
_MINUTES_LISTED = 3  # for one scorer: more do not fit


def summary(recording: Recording) -> FinalPanel:
    header, score = recording.header, box_score(recording)
    scorers = zip_longest(_scorers(recording, HOME), _scorers(recording, AWAY), fillvalue="")
    shares = possession(recording.events)
    return FinalPanel(
        _title(recording),
        (header.home, header.away),
        (score.home.goals, score.away.goals),
        tuple(("" if row else "Goals", *pair) for row, pair in enumerate(scorers))
        + side_by_side(_figures(score.home, shares[HOME]), _figures(score.away, shares[AWAY])),
    )


def _title(recording: Recording) -> str:
    header, last = recording.header, last_frame(recording)
    if not was_played_out(recording):
        return f"END OF THE RECORDING · {clock_of(header, last).time}"
    if last.period == SHOOT_OUT:
        return f"{last.home_shoot_out} – {last.away_shoot_out} ON PENALTIES"
    return "FULL TIME" if last.period <= header.periods else "AFTER EXTRA TIME"


def _scorers(recording: Recording, team: int) -> list[str]:
    """A line for each, in the order of their first goals."""
    minutes: dict[int, list[str]] = {}
    for goal in goals(recording):
        if goal.team == team:
            minutes.setdefault(goal.scorer, []).append(f"{goal.minute} {goal.note}".strip())
    cast = recording.header.cast
    lines = [
        f"{'' if scorer == NOBODY else cast[scorer].name} {_tally(times)}".strip()
        for scorer, times in minutes.items()
    ]
    if len(lines) > _SCORER_ROWS:
        lines[_SCORER_ROWS - 1 :] = [f"and {len(lines) - _SCORER_ROWS + 1} others"]
    return lines


def _tally(times: list[str]) -> str:
    return ", ".join(times) if len(times) <= _MINUTES_LISTED else f"· {len(times)} goals"


def _figures(team: Line, share: float) -> dict[str, str]:
    completed = f" ({team.passes_completed / team.passes:.0%})" if team.passes else ""
    return {
        "Possession": f"{share:.0%}",
        "Shots (on target)": f"{team.shots} ({team.shots_on_target})",
        "Passes (completed)": f"{team.passes}{completed}",
        "Corners": str(team.corners),
        "Offsides": str(team.offsides),
        "Fouls": str(team.fouls),
        "Yellow cards (red)": f"{team.yellow_cards} ({team.red_cards})",
    }
