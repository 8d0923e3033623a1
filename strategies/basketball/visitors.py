"""Other names for the visitors, where both teams have drawn on the default roster."""

from dataclasses import replace

from sim_core.basketball.team_sheet import TeamSheet
from strategies.basketball.roster_file import read_roster
from strategies.bundled import ROSTERS

_STAND_INS = (  # in the default roster's order
    "Dex Dimedropper", "Jules Jumpshot", "Finn Fadeaway", "Hugo Hookshot", "Tobias Tipoff",
    "Casper Crossover", "Benny Backdoor", "Rufus Rimrattler", "Hal Highpost", "Noel Nolook",
    "Wes Weakside", "Lou Lowblock",
)  # fmt: skip


def as_visitors(away: TeamSheet, home: TeamSheet, rules: str) -> TeamSheet:
    """Only the names change, and none that a user has chosen."""
    defaults = (member.name for member in read_roster(ROSTERS.find(rules)).members)
    at_home = {person.name for person in home.people}
    others = {old: new for old, new in zip(defaults, _STAND_INS, strict=True) if old in at_home}
    people = (
        person.model_copy(update={"name": others.get(person.name, person.name)})
        for person in away.people
    )
    return replace(away, people=tuple(people))
