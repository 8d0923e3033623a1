"""What the final panel says of a basketball game."""

from game.overlays.basketball import wording
from game.overlays.final_panel import FinalPanel, last_frame, side_by_side, was_played_out
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from sim_core.statistics.basketball import Line, player_line


def summary(recording: Recording) -> FinalPanel:
    header, score = recording.header, box_score(recording)
    home, away = (
        _figures(line) | {"Top scorer": _top_scorer(recording, team)}
        for team, line in ((HOME, score.home), (AWAY, score.away))
    )
    points = (score.home.points, score.away.points)
    return FinalPanel(
        _title(recording), (header.home, header.away), points, side_by_side(home, away)
    )


def _title(recording: Recording) -> str:
    last = last_frame(recording)
    period = wording.period_name(last.period, recording.header.periods).upper()
    if not was_played_out(recording):
        return f"END OF THE RECORDING · {period} {wording.game_clock(last.game_clock)}"
    return "FINAL" if last.period <= recording.header.periods else f"FINAL · {period}"


def _figures(team: Line) -> dict[str, str]:
    return {
        "Field goals": _made(team.fgm, team.fga),
        "Three-pointers": _made(team.fg3m, team.fg3a),
        "Free throws": _made(team.ftm, team.fta),
        "Rebounds": str(team.oreb + team.dreb),
        "Offensive rebounds": str(team.oreb),
        "Assists": str(team.assists),
        "Steals": str(team.steals),
        "Blocks": str(team.blocks),
        "Turnovers": str(team.turnovers),
        "Fouls": str(team.fouls),
    }


def _top_scorer(recording: Recording, team: int) -> str:
    scorers = [
        (player_line(recording, body).points, person.name)
        for body, person in enumerate(recording.header.cast)
        if person.team == team
    ]
    points, name = max(scorers, default=(0, ""))
    return f"{points} · {name}" if points else "–"


def _made(made: int, attempts: int) -> str:
    return f"{made}/{attempts} ({made / attempts:.0%})" if attempts else "0/0"
