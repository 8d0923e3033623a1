"""Running a developer's tool as `python -m`."""

from collections.abc import Callable

import typer

from sim_core.errors import InputError

_BAD_INPUT = 2  # the exit status, as for `sideline`


def run_script(main: Callable[..., None]) -> None:
    """`main` takes the command line, in Typer's way."""
    try:
        typer.run(main)
    except InputError as error:
        typer.echo(str(error), err=True)
        raise SystemExit(_BAD_INPUT) from None
