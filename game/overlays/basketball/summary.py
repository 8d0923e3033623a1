"""What the final panel says of a basketball game."""

from game.overlays.basketball import wording
from game.overlays.basketball.box_score import BoxScorePanel
from game.overlays.final_panel import last_frame, side_by_side, was_played_out
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from sim_core.statistics.basketball import TEAMS, Line, player_lines


def summary(recording: Recording) -> BoxScorePanel:
    header, score, players = recording.header, box_score(recording), player_lines(recording)
    return BoxScorePanel(
        title=_title(recording),
        sides=(header.home, header.away),
        points=(score.home.points, score.away.points),
        rows=side_by_side(_figures(score.home), _figures(score.away)),
        players=tuple(tuple(line for line in players if line.team == team) for team in TEAMS),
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
        "Off. rebounds": str(team.oreb),
        "Assists": str(team.assists),
        "Steals": str(team.steals),
        "Blocks": str(team.blocks),
        "Turnovers": str(team.turnovers),
        "Fouls": str(team.fouls),
    }


def _made(made: int, attempts: int) -> str:
    return f"{made}/{attempts} ({made / attempts:.0%})" if attempts else "0/0"
