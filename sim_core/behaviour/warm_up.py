"""Compiles what teaching needs ahead of time, so that it never holds up a match."""

from sim_core.behaviour.building import learned
from sim_core.behaviour.lessons import Lesson
from sim_core.records import table


def warm_up() -> None:
    learned(table(Lesson, 0))
