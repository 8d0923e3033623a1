"""A strategy's `defence`, as the simulation reads it."""

from sim_core.basketball.defence_plan import DefencePlan
from sim_core.records import filled
from strategies.basketball.parts import Defence
from strategies.bundled import DEFENCES
from strategies.defence import read_defence


def compile_defence(defence: Defence) -> DefencePlan:
    table = read_defence(DEFENCES.find(defence.table))
    return filled(DefencePlan, table=table, allocation=defence.allocation)
