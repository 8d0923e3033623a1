"""The errors that reach users as a message, never as a traceback."""


class SidelineError(Exception):
    """Sideline could not do what was asked; the message says why. Exit status 1."""


class InputError(SidelineError, ValueError):
    """Something the user gave is wrong; the message names it and the mend. Exit status 2."""
