"""A match's page, from top to bottom."""

from collections.abc import Callable
from itertools import combinations

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.result import untracked_result
from sim_core.statistics.formation import Formation
from sim_core.statistics.heat import team_heat
from sim_core.statistics.line_ups import A_SIDE
from sim_core.statistics.shots import Zone, made_of
from tools.lab.report import box_scores, maps, plays, timeline
from tools.lab.report.colours import badge, painted
from tools.lab.report.layout import note, page, rules_in_words
from tools.lab.report.match import BOTH, Incident, Match, period_name
from tools.lab.report.networks import FAINTEST, network_map
from tools.pages.markup import Markup, joined, tag
from tools.pages.page import section, table
from tools.scoresheet.layout import UNKNOWN, label_of

_ROTATION = 8  # basketball's players in a network
_ZONES = {
    "basketball": {Zone.AREA: "In the lane", Zone.OUTSIDE: "Mid-range", Zone.THREE: "Threes"},
    "soccer": {Zone.AREA: "In the area", Zone.OUTSIDE: "Outside it"},
}
_SHOTS = {
    "basketball": "Where the ball was let go. Free throws and misses that drew a foul are omitted.",
    "soccer": "Where the ball was struck. A shot from beyond the chart is at its edge.",
}
_HEAT = {
    "basketball": "Where the players were while the ball was in play.",
    "soccer": "Where the outfield players were while the ball was in play.",
}
_NETWORKS = {
    "basketball": "Completed passes among the {} who played longest.",
    "soccer": "Completed passes of open play among the {} who played longest, each at about the "
    "mean of where he made and took them, attacking to the right.",
}
_EXAMPLES = "To see an example, add its time to this match's sideline watch command."
_FORMATIONS = {
    "basketball": "The five spots of a set attack, each numbered for a player who often filled it.",
    "soccer": "Mean positions without the ball, attacking to the right. The names are read from "
    "the positions. A substitute carries on the mean of the man he replaced.",
}


def match_page(match: Match) -> str:
    home, away = match.sides
    title = f"{home.name} {match.score[HOME]}–{match.score[AWAY]} {away.name}"
    parts = _caveats, _timeline, _totals, _box_score, _shots, _heat, _networks, _formations, _plays
    return page(title, _banner(match), [part(match) for part in parts])


def _banner(match: Match) -> Markup:
    header = match.header
    terms = f"As found in {header.origin} files" if header.origin else f"Seed {header.seed}"
    rules = rules_in_words(header.sport, header.rules, header.period_length / 60)
    home, away = (
        tag("span", side.name, tag("small", side.strategy), style=painted(colour))
        for side, colour in zip(match.sides, match.colours, strict=True)
    )
    score = tag("b", "{} – {}".format(*match.score))
    kicks = "{} – {} on penalties".format(*map(sum, match.shoot_out))
    periods = (tag("span", tag("b", name), f" {h}–{a}") for name, (h, a) in match.periods.items())
    return tag(
        "div",
        tag("p", f"{header.sport if header.origin else rules} · {terms}", kind="kicker"),
        tag("h1", home, score, away),
        tag("p", *periods, tag("b", kicks) if any(match.shoot_out) else "", kind="periods"),
        kind="scoreboard",
    )


def _caveats(match: Match) -> str:
    if not match.header.origin:
        return ""
    minutes, seconds = divmod(round(match.recording.duration), 60)
    length = f"{minutes} min {seconds} s" if minutes else f"{seconds} s"
    words = (
        f"The figures are of the {length} that its files hold, and of the players "
        "who were in sight. Where the files list no events, these were found from the positions, "
        "so the score and the counts may differ from the official ones."
    )
    if untracked_result(match.header):
        words += " Here the score is the official one, since the tracking misses goals."
    if match.uncounted:
        missing = ", ".join(label_of(name).lower() for name in sorted(match.uncounted))
        words += f" Not in the files, and so not counted: {missing}."
    return section("A real match", words, kind="caveats")


def _timeline(match: Match) -> Markup:
    above, below = (badge(match.names[team], match.colours[team]) for team in BOTH)
    key = tag("p", tag("span", above, " above"), tag("span", below, " below"), kind="key")
    if match.header.sport == "basketball":
        return section("Timeline", _course(match), key, timeline.lead_chart(match))
    words = "Columns are shares of possession. Marks are shots, as in the shot chart."
    incidents = tag("ol", *(_incident(match, it) for it in match.incidents), kind="incidents")
    return section("Timeline", words, key, timeline.possession_chart(match), incidents)


def _course(match: Match) -> str:
    course = match.course
    leads, runs = (
        f"{figure(HOME)} and {figure(AWAY)}" for figure in (course.biggest_lead, course.best_run)
    )
    changes = f"Lead changes: {course.lead_changes}. Ties: {course.ties}."
    return f"The lead, by the game clock. {changes} Biggest leads: {leads}. Best runs: {runs}."


def _incident(match: Match, incident: Incident) -> Markup:
    sign = tag("i", role="img", aria_label=incident.kind, title=incident.kind)
    words = joined(tag("b", "Goal "), incident.words) if incident.kind == "goal" else incident.words
    return tag(
        "li",
        tag("b", incident.minute),
        tag("span", sign, tag("span", words)),
        kind=f"{'home' if incident.team == HOME else 'away'} {incident.kind}",
        style=painted(match.colours[incident.team]),
    )


def _totals(match: Match) -> Markup:
    names = (tag("span", badge(match.names[team], match.colours[team])) for team in BOTH)
    return section("Team totals", "", tag("p", *names, kind="key"), box_scores.team_totals(match))


def _box_score(match: Match) -> Markup:
    tables = box_scores.player_tables(match)
    key = box_scores.SOCCER_KEY if match.header.sport == "soccer" else box_scores.BASKETBALL_KEY
    teams = _each(match, tables.__getitem__)
    return section("Box score", "", teams, note(f"Starters are in bold. {key}"), kind="long")


def _shots(match: Match) -> Markup:
    def chart(team: int) -> Markup:
        shots, rows = match.shots(team), []
        for zone, name in _ZONES[match.header.sport].items():
            made, tried = made_of(shot for shot in shots if shot.zone == zone)
            rows.append([name, str(made), str(tried), f"{made / tried:.0%}" if tried else UNKNOWN])
        return joined(
            maps.shot_chart(match.header, shots),
            maps.shot_key([shot.outcome for shot in shots]),
            table(["", "Scored", "Shots", "Rate"], rows),
        )

    return section("Shot chart", _SHOTS[match.header.sport], _each(match, chart, "pair"))


def _heat(match: Match) -> Markup:
    def chart(team: int) -> Markup:
        heat = team_heat(match.recording, team)
        if not heat.seconds.any():
            return note("Nobody was seen with the ball in play.")
        names = "Own third", "Middle", "Final third"
        thirds = zip(names, heat.thirds, strict=True)
        shares = (tag("span", f"{name} ", tag("b", f"{share:.0%}")) for name, share in thirds)
        picture = maps.heat_map(match.header, heat, match.colours[team])
        return joined(picture, tag("p", *shares, kind="thirds"))

    words = f"{_HEAT[match.header.sport]} Each team attacks to the right, and darker is longer."
    return section("Heat maps", words, _each(match, chart, "pair"))


def _networks(match: Match) -> Markup:
    header = match.header
    count = _ROTATION if header.sport == "basketball" else A_SIDE[header.rules]
    shown = [_regulars(match, team, count) for team in BOTH]
    links = [
        {pair: network.between(*pair) for pair in combinations(players, 2)}
        for network, players in zip(match.networks, shown, strict=True)
    ]
    busiest = max([0, *links[HOME].values(), *links[AWAY].values()])

    def chart(team: int) -> Markup:
        if not any(links[team].values()):
            return note("They completed no passes.")
        pair = max(links[team], key=links[team].__getitem__)
        names = " and ".join(header.cast[player].name for player in pair)
        picture = network_map(header, match.networks[team], shown[team], busiest)
        return joined(picture, note(f"Busiest link: {names}, {links[team][pair]}."))

    words = _NETWORKS[header.sport].format(count)
    words += f" Links with under {FAINTEST:.0%} of the busiest one's passes are left out."
    return section("Pass network", words, _each(match, chart, "pair"))


def _regulars(match: Match, team: int, count: int) -> list[int]:
    lines = match.players(team)
    passers = [body for body in lines if body in match.networks[team].places]
    return sorted(passers, key=lambda body: -lines[body].minutes)[:count]


def _formations(match: Match) -> Markup:
    def figure(formation: Formation) -> Markup:
        period, start, stop = formation.spell
        when = timeline.minutes_between(start, stop)
        if match.header.sport == "basketball":
            when = period_name(match.header, period) or when
        caption = tag("figcaption", f"{when} ", tag("b", formation.name))
        return tag("figure", maps.formation_map(match.header, formation), caption)

    def charts(team: int) -> Markup:
        if not match.formations[team]:
            return note("There was too little play to show a shape.")
        return tag("div", *map(figure, match.formations[team]), kind="spells")

    return section("Formations", _FORMATIONS[match.header.sport], _each(match, charts, "pair"))


def _plays(match: Match) -> Markup:
    if match.header.origin:
        return section("Plays", "A real match does not record what its teams meant to run.")
    longest = plays.longest_for(play for table in match.plays for play in table)
    listing = plays.PlayList(match.header.sport, longest, lambda it: f"--at {it.time:.0f}")
    words = f"{plays.explanation(match.header.sport)} {_EXAMPLES}"
    return section("Plays", words, _each(match, lambda t: listing.of(match.plays[t])), kind="long")


def _each(match: Match, content: Callable[[int], str], kind: str = "") -> Markup:
    """Under each team's name, and in its colours."""
    teams = (
        tag("div", tag("h3", match.names[team]), content(team), style=painted(match.colours[team]))
        for team in BOTH
    )
    return tag("div", *teams, kind=kind)
