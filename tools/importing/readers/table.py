"""Sideline's tracking table."""

from tools.importing.inputs import Input


def recognises(file: Input) -> bool:
    return False
