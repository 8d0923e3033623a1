"""A strategy's `defence`, as the simulation reads it."""

from sim_core.basketball.defending.defence_plan import DefencePlan
from sim_core.records import filled
from strategies.basketball.parts import POST, Defence
from strategies.bundled import DEFENCES
from strategies.defence import read_defence


def compile_defence(defence: Defence) -> DefencePlan:
    """All but the match-ups, which go with the players' ratings."""
    numbers = [target for target in defence.double if isinstance(target, int)]
    plan = filled(
        DefencePlan,
        scheme=defence.scheme,
        coverage=defence.screens,
        allocation=defence.allocation,
        table=read_defence(DEFENCES.find(defence.table)),
        doubles_post=POST in defence.double,
        doubled_count=len(numbers),
    )
    for index, number in enumerate(numbers):
        plan.doubled[index] = number
    return plan
