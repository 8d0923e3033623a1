"""What the summary says of a basketball game."""

from game.overlays.basketball.box_score import BoxScorePanel
from game.overlays.basketball.wording import period_name
from game.overlays.panels.basketball import lead_graph
from game.overlays.panels.figures import UNKNOWN, Figure, counted, from_box, signed
from game.overlays.panels.occasion import Occasion
from game.overlays.panels.summary import PlayerRow, as_tracked, banners, so_far, standing
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.statistics import BoxScore, first_period, period_scores
from sim_core.statistics.basketball import TEAMS, PlayerLine, player_lines
from sim_core.statistics.runs import course_of


def summary(now: Occasion) -> BoxScorePanel:
    box, players = now.box, player_lines(now.recording, now.until)
    return BoxScorePanel(
        title=as_tracked(now, _title(now)),
        banners=banners(now.header, *now.score),
        tags=now.tags,
        figures=_figures(box),
        players=tuple(tuple(_row(now, line) for line in players if line.team == t) for t in TEAMS),
        periods=_periods(now),
        lead=lead_graph(now, course_of(now.recording, now.until), height=68.0),
    )


def _title(now: Occasion) -> str:
    regulation, stands = now.header.periods, standing(now)
    period = period_name(now.period, regulation).upper()
    if stands == Kind.GAME_END:
        return "FINAL" if now.period <= regulation else f"FINAL · {period}"
    if stands == Kind.PERIOD_END:
        return "HALF-TIME" if 2 * now.period == regulation else f"END OF {period}"
    return f"{so_far(now)} · {period}"


def _figures(box: BoxScore) -> tuple[Figure, ...]:
    def shooting(label: str, made: str, tried: str) -> Figure:
        home, away = (_made(getattr(s, made), getattr(s, tried)) for s in (box.home, box.away))
        return Figure(label, home, away)

    return (
        shooting("Field goals", "fgm", "fga"),
        shooting("Threes", "fg3m", "fg3a"),
        shooting("Free throws", "ftm", "fta"),
        *from_box(box, oreb="Off. reb.", dreb="Def. reb.", assists="Assists", steals="Steals"),
        *from_box(box, blocks="Blocks", turnovers="Turnovers", fouls="Fouls", passes="Passes"),
    )


def _made(made: int, attempts: int) -> str:
    return f"{made}/{attempts} ({made / attempts:.0%})" if attempts else "0/0"


def _periods(now: Occasion) -> tuple[Figure, ...]:
    """Those of regulation, and all overtimes together."""
    home, away = (period_scores(now.recording, team, now.until) for team in (HOME, AWAY))
    regulation, seen = now.header.periods, range(first_period(now.recording) - 1, len(home))
    names = (period_name(at + 1, regulation) for at in range(regulation))
    figures = [
        counted(name, home[at], away[at]) if at in seen else Figure(name, UNKNOWN, UNKNOWN)
        for at, name in enumerate(names)
    ]
    if len(home) > regulation:
        figures.append(counted("OT", sum(home[regulation:]), sum(away[regulation:])))
    return tuple(figures)


def _row(now: Occasion, line: PlayerLine) -> PlayerRow:
    cells = (
        round(line.minutes),
        line.points,
        f"{line.fgm}/{line.fga}",
        f"{line.fg3m}/{line.fg3a}",
        f"{line.ftm}/{line.fta}",
        line.oreb + line.dreb,
        line.assists,
        now.figure("fouls", line.fouls),
        signed(line.plus_minus),
    )
    shown = tuple(map(str, cells)) if line.played else ()
    return PlayerRow(line.number, line.name, line.started, shown)
