"""How a command ends. Exit status: 0 done, 2 bad input, 1 anything else."""

import errno
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from sim_core.errors import InputError, SidelineError

FAILED, BAD_INPUT = 1, 2
_NO_ROOM = "Make room on the disk, or choose another."
_MENDS = {
    errno.ENOSPC: _NO_ROOM,
    errno.EDQUOT: _NO_ROOM,
    errno.EFBIG: _NO_ROOM,
    errno.EACCES: "Check its permissions, and that no other program has it open.",
}


@contextmanager
def ending_plainly() -> Iterator[None]:
    """Turn whatever is not a fault of ours into one message."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name that a console cannot spell is no error
            stream.reconfigure(errors="replace")
    try:
        with _noting_ctrl_c():
            yield
    except KeyboardInterrupt:
        _end("Stopped.", FAILED)
    except SidelineError as error:
        _end(str(error), BAD_INPUT if isinstance(error, InputError) else FAILED)
    except OSError as error:
        _end(_described(error), FAILED)
    except MemoryError:
        _end("There is not enough memory. Close other programs, or ask for less.", FAILED)


@contextmanager
def _noting_ctrl_c() -> Iterator[None]:
    """Libraries turn its KeyboardInterrupt into errors of their own. This turns them back."""
    pressed = False

    def interrupt(*_: object) -> NoReturn:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:  # a job in the background ignores it
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except (Exception, SystemExit):
        if pressed:
            raise KeyboardInterrupt from None
        raise
    finally:
        # A second press must not cut the tidying up short.
        signal.signal(signal.SIGINT, signal.SIG_IGN if pressed else usual)


def _described(error: OSError) -> str:
    if not error.errno:
        return str(error)
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{os.strerror(error.errno)}. {_MENDS.get(error.errno, '')}".strip()


def _end(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)
