"""What a team has been told from the bench, and each instruction as a change to a live match."""

from dataclasses import dataclass
from types import ModuleType
from typing import Any, cast

from sim_core.planning.orders import Order
from sim_core.recording.header import Side
from sim_core.recording.recording import Swap
from sim_core.records import blank
from sim_core.soccer.team_sheet import TeamSheet as SoccerTeamSheet
from strategies.entry import Entry, Versions
from strategies.named_defences import DEFENCES, OWN_DEFENCE
from strategies.named_plays import NamedPlay, order_for
from tools.sports import SPORTS, Match

# What a Side keeps through a swap.
_IDENTITY = ("name", "short_name", "shirt", "trim", "shorts", "socks", "keeper")


@dataclass(frozen=True)
class Plan:
    """All that is in force for one team."""

    team: int
    entry: Entry
    files: Versions  # that the sheet was read from, as they then were
    sheet: Any  # the sport's TeamSheet
    plays: tuple[NamedPlay, ...]
    defence: str = OWN_DEFENCE
    play: NamedPlay | None = None  # the last to be called, which may have been run since
    called_at: float = 0.0

    def play_named(self, name: str) -> NamedPlay | None:
        return next((play for play in self.plays if play.name == name), None)


@dataclass(frozen=True)
class Instruction:
    """An edit for `LiveMatch.change`, after which `plan` is in force."""

    plan: Plan

    def __call__(self, match: Match) -> None:
        raise NotImplementedError


class CallPlay(Instruction):
    """Or withdraw one, if the plan has none."""

    def __call__(self, match: Match) -> None:
        plan, rules = self.plan, match.recording.header.rules
        order = order_for(plan.play, plan.sheet.playbook, rules) if plan.play else blank(Order)
        _engine(match).give_order(match.model, match.state, plan.team, order)


class CallDefence(Instruction):
    def __call__(self, match: Match) -> None:
        plan = self.plan
        fields = DEFENCES[match.recording.header.sport][plan.defence]
        _engine(match).set_defence(match.model, plan.team, plan.sheet, fields)


@dataclass(frozen=True)
class ChangeStrategy(Instruction):
    keeps_phase: bool = False  # if the new strategy has one of the same name
    rates_people: bool = False  # the sheet's people are those who are playing

    def __call__(self, match: Match) -> None:
        team, sheet, time = self.plan.team, self.plan.sheet, float(match.state.time)
        old = match.recording.side_at(team, time)
        phase = self._phase_after(old, match.state.teams[team].game_plan)
        if isinstance(sheet, SoccerTeamSheet):
            cast(Any, match).library.add(sheet.taught)
        _engine(match).change_strategy(match.model, match.state, team, sheet, phase)
        if self.rates_people:
            _engine(match).rate_again(match.model, match.state, team, sheet)
        CallDefence(self.plan)(match)
        CallPlay(self.plan)(match)
        side = sheet.side.model_copy(update={key: getattr(old, key) for key in _IDENTITY})
        match.recording.swaps.append(Swap(time, team, side))

    def _phase_after(self, old: Side, phase: int) -> int:
        names = self.plan.sheet.side.phases
        kept = self.keeps_phase and phase > 0 and old.phases[phase] in names
        return names.index(old.phases[phase]) if kept else 0


def _engine(match: Match) -> ModuleType:
    return SPORTS[match.recording.header.sport].engine("instructions")
