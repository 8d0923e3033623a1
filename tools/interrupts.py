"""How a worker process begins. It imports nothing slow, so that it is in force at once."""

import signal


def ignore_interrupts() -> None:
    """Ctrl-C reaches every process of a terminal, and only the first should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
