"""Basketball's own panels."""

from itertools import pairwise

from game.overlays.panels.blocks import Headline, Note, Tiles
from game.overlays.panels.figures import counted, from_box, rates, shooting, signed
from game.overlays.panels.graphs import LeadGraph, axis_for
from game.overlays.panels.maps import ShotKey, ShotMap
from game.overlays.panels.occasion import Occasion, Topic
from game.overlays.panels.side_panel import Block, SidePanel
from game.overlays.panels.topics import SHARED, TEAMS, for_each_team, heat_blocks, role_of
from sim_core.statistics.basketball import PlayerLine, lines_by_body
from sim_core.statistics.heat import player_heat
from sim_core.statistics.runs import Course, course_of
from sim_core.statistics.shots import Outcome, Shot, Zone, made_of, shots_of

NOTABLE_RUN = 7  # points
_KEY = ((Outcome.SCORED, "Made"), (Outcome.MISSED, "Missed"), (Outcome.BLOCKED, "Blocked"))
_ZONES = {Zone.AREA: "In the paint", Zone.OUTSIDE: "Mid-range", Zone.THREE: "Threes"}


def shots(now: Occasion) -> SidePanel:
    box, taken = now.box, shots_of(now.recording, now.until)
    paint = (
        2 * made_of(shot for shot in taken if (shot.team, shot.zone) == (team, Zone.AREA))[0]
        for team in TEAMS
    )
    figures = [
        shooting("Field goals", box, "fgm", "fga"),
        rates("Percentage", *(s.fgm / s.fga if s.fga else None for s in (box.home, box.away))),
        shooting("Threes", box, "fg3m", "fg3a"),
        shooting("Free throws", box, "ftm", "fta"),
        counted("Points in the paint", *paint),
    ]
    return SidePanel("SHOOTING", now.compared(figures))


def scorers(now: Occasion) -> SidePanel:
    blocks = (
        *now.leaders("Points", _each(now, "points"), most=3),
        *now.leaders("Assists", _each(now, "assists")),
    )
    return SidePanel("LEADING SCORERS", blocks or (Note("Nobody has scored yet"),))


def rebounds(now: Occasion) -> SidePanel:
    box = now.box
    total = counted("Rebounds", *(line.oreb + line.dreb for line in (box.home, box.away)))
    figures = [total, *from_box(box, oreb="Offensive", dreb="Defensive", blocks="Blocks")]
    most = now.leaders("Most rebounds", _each(now, "oreb", "dreb"))
    return SidePanel("REBOUNDS", (*now.compared(figures), *most))


def turnovers(now: Occasion) -> SidePanel:
    figures = from_box(now.box, turnovers="Turnovers", steals="Steals", assists="Assists")
    most = now.leaders("Most steals", _each(now, "steals"))
    return SidePanel("TURNOVERS", (*now.compared(figures), *most))


def fouls(now: Occasion) -> SidePanel:
    box = now.box
    figures = [*from_box(box, fouls="Fouls"), shooting("Free throws", box, "ftm", "fta")]
    most = now.leaders("Most fouls", _each(now, "fouls"), most=2)
    return SidePanel("FOULS", (*now.compared(figures), *most))


def runs(now: Occasion) -> SidePanel:
    course = course_of(now.recording, now.until)
    going = [run for run in course.runs[-1:] if run.points >= NOTABLE_RUN]
    figures = [
        counted("Biggest lead", *map(course.biggest_lead, TEAMS)),
        counted("Best run", *map(course.best_run, TEAMS)),
    ]
    blocks = (
        *(Headline(now.tags[run.team], f"{run.points}–0 run") for run in going),
        *now.compared(figures),
        lead_graph(now, course),
        Note(f"Lead changes: {course.lead_changes}", f"Times tied: {course.ties}"),
    )
    return SidePanel("LEADS AND RUNS", blocks)


def lead_graph(now: Occasion, course: Course, height: float = 112.0) -> LeadGraph:
    spans = pairwise((*course.played, now.played))
    steps = tuple((*span, lead) for span, lead in zip(spans, course.margins, strict=True))
    return LeadGraph(now.tags, axis_for(now.header, now.period), steps, height)


def shot_chart(team: int, now: Occasion) -> SidePanel:
    taken = [shot for shot in shots_of(now.recording, now.until) if shot.team == team]
    zones = tuple(
        (name, "{}/{}".format(*made_of(shot for shot in taken if shot.zone == zone)))
        for zone, name in _ZONES.items()
    )
    blocks = _chart(now, team, taken), ShotKey(now.tags[team].colour, _KEY), Tiles(zones)
    return SidePanel("SHOT CHART", blocks, now.tags[team])


def player(now: Occasion) -> SidePanel:
    body, line = _line(now)
    team = now.header.cast[body].team
    counts = {
        "Points": line.points,
        "Rebounds": line.oreb + line.dreb,
        "Assists": line.assists,
        "Fouls": now.figure("fouls", line.fouls),
    }
    made = {
        "Field goals": f"{line.fgm}/{line.fga}",
        "Threes": f"{line.fg3m}/{line.fg3a}",
        "Free throws": f"{line.ftm}/{line.fta}",
    }
    taken = [shot for shot in shots_of(now.recording, now.until) if shot.player == body]
    blocks: tuple[Block, ...] = (
        Note(role_of(line), f"Plus-minus {signed(line.plus_minus)}" if line.played else ""),
        Tiles(tuple((label, str(count)) for label, count in counts.items())),
        Tiles(tuple(made.items())),
        *([_chart(now, team, taken)] if taken else []),
    )
    return SidePanel(line.name, blocks, now.tags[team])


def player_heat_map(now: Occasion) -> SidePanel:
    body, line = _line(now)
    blocks = heat_blocks(now, player_heat(now.recording, body, now.until), role_of(line))
    return SidePanel(line.name, blocks, now.tags[now.header.cast[body].team])


def _chart(now: Occasion, team: int, taken: list[Shot]) -> Block:
    marks = tuple((shot.x, shot.y, shot.outcome) for shot in taken)
    return ShotMap(now.end_of_field(), now.tags[team].colour, marks)


def _each(now: Occasion, *fields: str) -> dict[int, int]:
    lines = lines_by_body(now.recording, now.until)
    return {body: sum(getattr(line, name) for name in fields) for body, line in lines.items()}


def _line(now: Occasion) -> tuple[int, PlayerLine]:
    """Of the chosen player or, if there is none, of the leading scorer."""
    lines = lines_by_body(now.recording, now.until)
    body = max(lines, key=lambda body: (body == now.player, lines[body].points))
    return body, lines[body]


TOPICS: dict[str, Topic] = {
    "shooting": shots,
    **for_each_team("shot chart", shot_chart),
    "scorers": scorers,
    "runs": runs,
    "rebounds": rebounds,
    "turnovers": turnovers,
    "fouls": fouls,
    **SHARED,
    "player": player,
    "player heat map": player_heat_map,
}
