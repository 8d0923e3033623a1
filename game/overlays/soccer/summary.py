"""What the summary says of a soccer match."""

from game.facts import known_score
from game.overlays.panels.figures import UNKNOWN, Figure, from_box, percent, split
from game.overlays.panels.occasion import Occasion
from game.overlays.panels.summary import PlayerRow, as_tracked, banners, so_far, standing
from game.overlays.panels.topics import TEAMS, possession_graph
from game.overlays.soccer.box_score import MatchPanel
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY
from sim_core.recording.stream import stream_of
from sim_core.statistics.footballers import FootballerLine, footballer_lines
from sim_core.statistics.incidents import goals
from sim_core.statistics.passes import passes_of
from sim_core.statistics.possession import Possession, possession_of
from sim_core.statistics.seen import SHOOT_OUT
from sim_core.statistics.soccer import shoot_out_kicks

_MINUTES_LISTED = 3  # for one scorer: more do not fit
_LONGEST_NAME = 28  # characters, so that a scorer's minutes are never cut off
_BREAKS = {1: "HALF-TIME", 2: "END OF THE SECOND HALF", 3: "HALF-TIME IN EXTRA TIME"}


def summary(now: Occasion) -> MatchPanel:
    held = possession_of(now.recording, now.until)
    lines = footballer_lines(now.recording, now.until)
    return MatchPanel(
        title=as_tracked(now, _title(now)),
        banners=banners(now.header, *(known_score(now.recording, now.until) or (UNKNOWN, UNKNOWN))),
        tags=now.tags,
        figures=_figures(now, held),
        players=tuple(tuple(_row(line) for line in lines if line.team == t) for t in TEAMS),
        scorers=tuple(_scorers(now, team) for team in TEAMS),
        possession=possession_graph(now, held, height=62.0),
    )


def _title(now: Occasion) -> str:
    period, stands = now.period, standing(now)
    if period == SHOOT_OUT:
        kicks = stream_of(now.recording).subscribe(Kind.SHOOT_OUT_KICK).until(now.until)
        score = " – ".join(str(sum(shoot_out_kicks(kicks, team))) for team in TEAMS)
        return f"{score} ON PENALTIES" if stands else f"{so_far(now)} · PENALTIES {score}"
    if stands == Kind.GAME_END:
        return "FULL TIME" if period <= now.header.periods else "AFTER EXTRA TIME"
    if stands == Kind.PERIOD_END:
        return _BREAKS.get(period, "END OF EXTRA TIME")
    return f"{so_far(now)} · {int(now.played // 60) + 1}'"


def _scorers(now: Occasion, team: int) -> tuple[str, ...]:
    """In the order of their first goals."""
    minutes: dict[int, list[str]] = {}
    for goal in goals(now.recording, now.until):
        if goal.team == team:
            minutes.setdefault(goal.scorer, []).append(f"{goal.minute} {goal.note}".strip())
    return tuple(f"{_name(now, body)} {_tally(times)}".strip() for body, times in minutes.items())


def _name(now: Occasion, body: int) -> str:
    name = "" if body == NOBODY else now.header.cast[body].name
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _tally(times: list[str]) -> str:
    return ", ".join(times) if len(times) <= _MINUTES_LISTED else f"({len(times)} goals)"


def _figures(now: Occasion, held: Possession) -> tuple[Figure, ...]:
    box, passes = now.box, passes_of(now.recording, now.until)
    (completed,) = from_box(box, passes_completed="Completed")
    home, away = (percent(passes.of_team(team).accuracy) for team in TEAMS)
    return (
        split("Possession", held.shares),
        *from_box(box, shots="Shots", shots_on_target="On target", passes="Passes"),
        completed._replace(home=f"{completed.home} ({home})", away=f"({away}) {completed.away}"),
        *from_box(box, corners="Corners", throw_ins="Throw-ins", goal_kicks="Goal kicks"),
        *from_box(box, penalties="Penalties", offsides="Offsides", fouls="Fouls"),
        *from_box(box, yellow_cards="Yellow cards", red_cards="Red cards"),
    )


def _row(line: FootballerLine) -> PlayerRow:
    passes = f"{line.passes_completed}/{line.passes_completed + line.passes_failed}"
    cells = (str(round(line.minutes)), passes, str(line.shots), str(line.tackles))
    marks = (
        *["on"] * (line.played and not line.started),
        *["goal"] * min(line.goals, 3),
        *(["red"] if line.red_cards else ["yellow"] * line.yellow_cards),
        *["off"] * line.replaced,
    )
    return PlayerRow(line.number, line.name, line.started, cells if line.played else (), marks)
