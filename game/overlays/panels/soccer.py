"""Soccer's own panels."""

from collections import Counter

from game.overlays.panels.blocks import Note, Tiles
from game.overlays.panels.figures import counted, from_box, percent
from game.overlays.panels.maps import HeatMap, ShotKey, ShotMap
from game.overlays.panels.occasion import Occasion, Topic
from game.overlays.panels.side_panel import SidePanel
from game.overlays.panels.topics import SHARED, TEAMS, for_each_team, role_of
from sim_core.statistics.footballers import FootballerLine, footballer_lines
from sim_core.statistics.heat import player_heat
from sim_core.statistics.shots import Outcome, Zone, shots_of
from sim_core.statistics.whereabouts import distance_run

_KEY = (
    (Outcome.SCORED, "Goal"),
    (Outcome.SAVED, "Saved"),
    (Outcome.BLOCKED, "Blocked"),
    (Outcome.MISSED, "Missed"),
)


def shots(now: Occasion) -> SidePanel:
    taken = shots_of(now.recording, now.until)
    blocked = Counter(shot.team for shot in taken if shot.outcome == Outcome.BLOCKED)
    close = Counter(shot.team for shot in taken if shot.zone == Zone.AREA)
    figures = [
        *from_box(now.box, shots="Shots", shots_on_target="On target"),
        counted("Blocked", *(blocked[team] for team in TEAMS)),
        counted("In the penalty area", *(close[team] for team in TEAMS)),
    ]
    most = now.leaders("Most shots", Counter(shot.player for shot in taken))
    return SidePanel("SHOTS", (*now.compared(figures), *most))


def corners(now: Occasion) -> SidePanel:
    return SidePanel("CORNERS", now.compared(from_box(now.box, corners="Corners", shots="Shots")))


def fouls(now: Occasion) -> SidePanel:
    figures = from_box(now.box, fouls="Fouls", yellow_cards="Yellow cards", red_cards="Red cards")
    lines = footballer_lines(now.recording, now.until)
    most = now.leaders("Most fouls", {line.body: line.fouls for line in lines})
    return SidePanel("FOULS", (*now.compared(figures), *most))


def restarts(now: Occasion) -> SidePanel:
    figures = from_box(
        now.box,
        offsides="Caught offside",
        throw_ins="Throw-ins",
        goal_kicks="Goal kicks",
        penalties="Penalties",
    )
    return SidePanel("STOPPAGES", now.compared(figures))


def shot_chart(team: int, now: Occasion) -> SidePanel:
    tag, line = now.tags[team], (now.box.home, now.box.away)[team]
    taken = [shot for shot in shots_of(now.recording, now.until) if shot.team == team]
    scored = sum(shot.outcome == Outcome.SCORED for shot in taken)
    tiles = ("Shots", line.shots), ("On target", line.shots_on_target), ("Scored", scored)
    blocks = (
        ShotMap(now.end_of_field(), tag.colour, tuple((s.x, s.y, s.outcome) for s in taken)),
        ShotKey(tag.colour, _KEY),
        Tiles(tuple((label, str(count)) for label, count in tiles)),
    )
    return SidePanel("SHOT CHART", blocks, tag)


def player(now: Occasion) -> SidePanel:
    line = _line(now)
    tried = line.passes_completed + line.passes_failed
    metres = distance_run(now.recording, line.body, now.until)
    run = f"{metres:.0f} m" if now.header.scale > 1 else f"{metres / 1000:.1f} km"
    keeper = now.header.cast[line.body].goalkeeper
    first = ("Saves", line.saves) if keeper else ("Goals", line.goals)
    counts = first, ("Assists", line.assists), ("Shots", line.shots), ("Tackles", line.tackles)
    passes = ("Passes", f"{line.passes_completed}/{tried}")
    accuracy = ("Accuracy", percent(line.passes_completed / tried if tried else None))
    blocks = (
        Note(role_of(line), "Attacking →"),
        HeatMap.of(now.whole_field(), player_heat(now.recording, line.body, now.until)),
        Tiles(tuple((label, now.figure(label.lower(), count)) for label, count in counts)),
        Tiles((passes, accuracy, ("Distance seen" if now.header.origin else "Distance", run))),
    )
    return SidePanel(line.name, blocks, now.tags[line.team])


def _line(now: Occasion) -> FootballerLine:
    """Of the chosen player or, if there is none, of the one who has done most."""
    return max(
        footballer_lines(now.recording, now.until),
        key=lambda line: (
            line.body == now.player,
            2 * line.goals + line.assists,
            line.passes_completed,
        ),
    )


TOPICS: dict[str, Topic] = {
    "shots": shots,
    **for_each_team("shot chart", shot_chart),
    "corners": corners,
    "fouls": fouls,
    "stoppages": restarts,
    **SHARED,
    "player": player,
}
