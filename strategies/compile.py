"""From a checked strategy to the team sheet that the simulation reads."""

from sim_core.basketball.court import court_for
from sim_core.basketball.team_sheet import TeamSheet
from sim_core.planning.limits import MAX_ROLES
from sim_core.recording.drawings import Drawings
from sim_core.recording.header import Side
from sim_core.soccer.team_sheet import TeamSheet as SoccerTeamSheet
from strategies.basketball.courts import fitted_to
from strategies.basketball.defending import compile_defence
from strategies.basketball.line_up import line_up
from strategies.drawings import drawings_of, formation_of
from strategies.kits import kits
from strategies.playbook import compile_playbook, playable_transitions
from strategies.repertoire import amended, phase_names
from strategies.schema import BasketballStrategy, SoccerStrategy, Strategy, narrowed
from strategies.soccer.behaviour import compile_behaviour
from strategies.soccer.five import for_five
from strategies.soccer.squad import compile_tactics, squad
from strategies.values import letters

_SHORT_NAME = 3  # letters


def compile_team(strategy: Strategy, rules: str = "nba") -> TeamSheet:
    """For basketball. Raises an InputError if the strategy is another sport's."""
    strategy = narrowed(strategy, BasketballStrategy)
    book = fitted_to(court_for(rules), compile_playbook(strategy))
    side, change = _sides(strategy, drawings_of(book))
    people, ratings = line_up(strategy, rules)
    changed = (amended(strategy.defence, phase.defence) for phase in strategy.phases.values())
    return TeamSheet(
        side=side,
        people=people,
        ratings=ratings,
        playbook=book,
        defences=tuple(map(compile_defence, (strategy.defence, *changed))),
        change_shirt=change.shirt,
        change_trim=change.trim,
    )


def compile_soccer_team(strategy: Strategy, rules: str = "ifab") -> SoccerTeamSheet:
    """Raises an InputError if the strategy is another sport's."""
    strategy, five = narrowed(strategy, SoccerStrategy), rules == "five"
    if five:
        strategy = for_five(strategy)
    book = compile_playbook(strategy)
    changed = [amended(strategy.tactics, phase.tactics) for phase in strategy.phases.values()]
    formations = (formation_of(tactics, five) for tactics in (strategy.tactics, *changed))
    side, change = _sides(strategy, drawings_of(book, formations))
    people, ratings = squad(strategy, five)
    return SoccerTeamSheet(
        side=side,
        change=change,
        starters=min(len(people), MAX_ROLES),
        people=people,
        ratings=ratings,
        playbook=book,
        tactics=compile_tactics(strategy.tactics, five),
        phase_tactics=tuple(compile_tactics(tactics, five) for tactics in changed),
        taught=compile_behaviour(strategy.behaviour) if strategy.behaviour else None,
    )


def short_name_for(name: str) -> str:
    return (letters(name) or name).upper()[:_SHORT_NAME]


def _sides(strategy: Strategy, drawings: Drawings) -> tuple[Side, Side]:
    """In the first kit, and in the change."""
    name = strategy.team.name or strategy.name
    names = {
        "name": name,
        "short_name": strategy.team.short or short_name_for(name),
        "strategy": strategy.name,
        "phases": phase_names(strategy),
        "maps": tuple(strategy.maps),
        "transitions": tuple(transition.title for transition in playable_transitions(strategy)),
        "drawings": drawings,
    }
    first, change = kits(strategy.team)
    return Side.model_validate(names | first), Side.model_validate(names | change)
