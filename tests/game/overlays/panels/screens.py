"""Short simulated matches, and reading figures off their panels."""

import re
from dataclasses import replace
from functools import cache

from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Extent, Recording
from tests.tools.coaching import benches

MINUTES, SEED = {"basketball": 2.0, "soccer": 5.0}, 3
# Each label of a summary, and the keys of `simulate --json` whose figures it begins with.
LABELS = {
    "basketball": {
        "Field goals": "fgm fga", "Threes": "fg3m fg3a", "Free throws": "ftm fta",
        "Off. reb.": "oreb", "Def. reb.": "dreb", "Assists": "assists", "Steals": "steals",
        "Blocks": "blocks", "Turnovers": "turnovers", "Fouls": "fouls", "Passes": "passes",
    },
    "soccer": {
        "Shots": "shots", "On target": "shots_on_target", "Passes": "passes",
        "Completed": "passes_completed", "Corners": "corners", "Throw-ins": "throw_ins",
        "Goal kicks": "goal_kicks", "Penalties": "penalties", "Offsides": "offsides",
        "Fouls": "fouls", "Yellow cards": "yellow_cards", "Red cards": "red_cards",
    },
}  # fmt: skip


@cache
def fixture_of(sport):
    return replace(benches.fixture_of(sport), minutes=MINUTES[sport])


@cache
def played(sport):
    return fixture_of(sport).match(SEED).play_out()


def cut_at(whole, time):
    """A recording that has nothing after that time."""
    cut = Recording(whole.header)
    cut.chunks, cut.frame_count = whole.all_chunks(), whole.frame_count
    cut.event_log.add(whole.events_between(-1.0, time))
    frames = min(int(time * FRAME_RATE + 1e-6) + 1, whole.frame_count)
    cut.cut_back(Extent(frames, len(cut.events), 0, 0))
    return cut


def team_as_shown(summary, sport, team):
    """In the keys of `simulate --json`."""
    shown = {"points" if sport == "basketball" else "goals": summary.banners[team].score}
    for figure in summary.figures:
        numbers = re.findall(r"\d+", re.sub(r"\(.*\)", "", figure[1 + team]))
        shown |= zip(LABELS[sport].get(figure.label, "").split(), map(int, numbers), strict=False)
    return shown


def player_as_shown(line):
    """The cells that a basketball player's line of `simulate --json` should fill."""
    if not line["played"]:
        return ()
    cells = "{minutes:.0f} {points} {fgm}/{fga} {fg3m}/{fg3a} {ftm}/{fta} {reb} {assists} {fouls}"
    margin = f"{line['plus_minus']:+}".replace("-", "−").replace("+0", "0")
    return (*cells.format(reb=line["oreb"] + line["dreb"], **line).split(), margin)


def every_panel(desk, time):
    return {name: desk.named(name, time) for name in desk.names} | {"": desk.raised_at(time)}
