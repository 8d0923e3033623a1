"""The panels that both sports have."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.overlays.basketball.wording import period_name
from game.overlays.panels.blocks import Note, Teams, Tiles
from game.overlays.panels.figures import counted, percentages, rates, split
from game.overlays.panels.graphs import PossessionGraph, axis_for
from game.overlays.panels.maps import FlankMap, HeatMap
from game.overlays.panels.occasion import Occasion, Topic
from game.overlays.panels.shapes import ACROSS, Shape, ShapeHistory, ShapeMap
from game.overlays.panels.side_panel import INNER_WIDTH, Block, SidePanel
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.statistics.attacks import Flank, attacks_of
from sim_core.statistics.basketball import PlayerLine
from sim_core.statistics.clock import Stretch, played_after
from sim_core.statistics.dribbles import SHORTEST_M, dribbles_of
from sim_core.statistics.footballers import FootballerLine
from sim_core.statistics.formation import Formation, formations_of
from sim_core.statistics.heat import Heat, ball_heat, team_heat
from sim_core.statistics.passes import passes_of
from sim_core.statistics.possession import Possession, possession_of

TEAMS = (HOME, AWAY)
_FLANKS = (Flank.LEFT, Flank.CENTRE, Flank.RIGHT)
_SMALL_PLAN = INNER_WIDTH / ACROSS - 6


def possession(now: Occasion) -> SidePanel:
    held = possession_of(now.recording, now.until)
    graph = possession_graph(now, held)
    figures = [split("So far", held.shares)] + [
        split(_span(now.header, stretch), (share, 1 - share))
        for stretch, share in graph.columns[1:][-1:]
    ]
    return SidePanel("POSSESSION", (*now.compared(figures), graph))


def possession_graph(now: Occasion, held: Possession, height: float = 112.0) -> PossessionGraph:
    shares = zip(held.stretches, held.home_shares, strict=True)
    columns = tuple((stretch, round(share, 2)) for stretch, share in shares if share is not None)
    return PossessionGraph(now.tags, axis_for(now.header, now.period), columns, height)


def attacks(now: Occasion) -> SidePanel:
    made = attacks_of(now.recording, now.until)
    flanks = Counter((attack.team, attack.flank) for attack in made)
    totals = Counter(attack.team for attack in made)
    shots = Counter(attack.team for attack in made if attack.shot)
    figures = [
        counted("Attacks", totals[HOME], totals[AWAY]),
        counted("Reaching a shot", shots[HOME], shots[AWAY]),
    ]
    restarts = [flanks[team, Flank.RESTART] for team in TEAMS]
    figures += [counted("From a restart", *restarts)] if any(restarts) else []
    arrows = tuple((now.tags[team], tuple(flanks[team, f] for f in _FLANKS)) for team in TEAMS)
    plan = FlankMap(now.whole_field(), arrows)
    return SidePanel("ATTACKS", (*now.compared(figures), Note("In open play, by flank"), plan))


def passing(now: Occasion) -> SidePanel:
    passes = passes_of(now.recording, now.until)
    home, away = passes.of_team(HOME), passes.of_team(AWAY)
    zone = "In the final third" if now.header.sport == "soccer" else "Inside the arc"
    figures = [
        counted("Completed", home.completed, away.completed),
        rates("Accuracy", home.accuracy, away.accuracy),
        counted(zone, home.in_attack, away.in_attack),
        counted("Longest chain", home.longest_chain, away.longest_chain),
    ]
    best = now.leaders("Most completed", Counter(passes.player[passes.completed].tolist()))
    return SidePanel("PASSES", (*now.compared(figures), *best))


def dribbling(now: Occasion) -> SidePanel:
    made = dribbles_of(now.recording, now.until)
    teams = [[dribble for dribble in made if dribble.team == team] for team in TEAMS]
    metres = [[dribble.metres for dribble in own] for own in teams]
    figures = [
        counted("Dribbles", len(teams[HOME]), len(teams[AWAY])),
        counted("Ball kept", *(sum(dribble.kept for dribble in own) for own in teams)),
        counted("Distance", sum(metres[HOME]), sum(metres[AWAY]), unit=" m"),
        counted("Longest", max(metres[HOME], default=0), max(metres[AWAY], default=0), unit=" m"),
    ]
    least = f"{SHORTEST_M / now.header.scale:.2g} m or more"
    best = now.leaders("Most dribbles", Counter(dribble.player for dribble in made))
    return SidePanel("DRIBBLES", (*now.compared(figures, least), *best))


def ball_heat_map(now: Occasion) -> SidePanel:
    heat = ball_heat(now.recording, now.until)
    blocks = Teams(now.tags, "Each at its own end"), HeatMap.of(now.whole_field(), heat)
    thirds = _thirds(heat, *(tag.text for tag in now.tags))
    return SidePanel("WHERE THE BALL HAS BEEN", (*blocks, thirds))


def team_heat_map(team: int, now: Occasion) -> SidePanel:
    heat = team_heat(now.recording, team, now.until)
    who = "Outfield players" if now.header.sport == "soccer" else "All players"
    return SidePanel("HEAT MAP", heat_blocks(now, heat, who), now.tags[team])


def heat_blocks(now: Occasion, heat: Heat, who: str) -> tuple[Block, ...]:
    picture = HeatMap.of(now.whole_field(), heat)
    return Note(who, "Attacking →"), picture, _thirds(heat, "Own", "Final")


def formation(team: int, now: Occasion) -> SidePanel:
    tag, soccer = now.tags[team], now.header.sport == "soccer"
    title = "FORMATION" if soccer else "SPACING"
    plan = now.whole_field if soccer else now.end_of_field
    shapes = [_shape(now.header, each) for each in formations_of(now.recording, team, now.until)]
    if not shapes:
        empty = ShapeMap(plan(), tag.colour, Shape("", "", (), ()))
        return SidePanel(title, (Note("Too little play so far"), empty), tag)
    *earlier, latest = shapes
    what = f"{latest.name} without the ball" if soccer else "Mean spots in attack"
    blocks: list[Block] = [
        Note(what, f"Since {latest.when}" if soccer else latest.when),
        ShapeMap(plan(), tag.colour, latest),
    ]
    if earlier:
        shown = tuple(earlier[-ACROSS * (2 if soccer else 1) :])
        blocks.append(ShapeHistory(plan(_SMALL_PLAN), tag.colour, shown))
    return SidePanel(title, tuple(blocks), tag)


def role_of(line: PlayerLine | FootballerLine) -> str:
    minutes = f"{line.minutes:.0f} min" if line.played else "on the bench"
    return f"No. {line.number} · {minutes}"


def for_each_team(name: str, topic: Callable[[int, Occasion], SidePanel]) -> dict[str, Topic]:
    return {f"home {name}": partial(topic, HOME), f"away {name}": partial(topic, AWAY)}


def _thirds(heat: Heat, first: str, last: str) -> Tiles:
    labels = f"{first} third", "Middle third", f"{last} third"
    return Tiles(tuple(zip(labels, percentages(heat.thirds), strict=True)))


def _shape(header: Header, formation: Formation) -> Shape:
    spell = formation.spell
    when = (
        f"{round(spell.start / 60)}'"
        if header.sport == "soccer"
        else period_name(spell.period, header.periods)
    )
    return Shape(
        when,
        formation.name,
        tuple((header.cast[body].number, x, y) for body, x, y in formation.positions),
        tuple(tuple((x, y) for _, x, y in line) for line in formation.lines),
    )


def _span(header: Header, stretch: Stretch) -> str:
    """By the scoreboard's clock."""
    ends = [stretch.start, stretch.stop]
    if header.sport == "basketball":
        ends = [float(played_after(header, stretch.period)) - each for each in ends]
    return " to ".join("{}:{:02}".format(*divmod(round(seconds), 60)) for seconds in ends)


SHARED: dict[str, Topic] = {
    "possession": possession,
    "attacks": attacks,
    "passes": passing,
    "dribbles": dribbling,
    "ball heat map": ball_heat_map,
    **for_each_team("heat map", team_heat_map),
    **for_each_team("formation", formation),
}
