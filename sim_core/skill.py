"""What a skill, from 0 to 1, does to a chance or an error. Each is 1 for an average player."""

from sim_core.kernel import kernel


@kernel
def knack(skill: float) -> float:
    """A factor on what goes right."""
    return 0.5 + skill


@kernel
def clumsiness(skill: float) -> float:
    """A factor on what goes wrong."""
    return 1.5 - skill
