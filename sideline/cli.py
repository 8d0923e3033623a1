"""The `sideline` command. Exit status: 0 done, 2 bad input, 1 anything else."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from sideline.commands import (
    analyzing,
    animating,
    importing,
    lab,
    learning,
    likeness,
    measuring,
    playing,
    predicting,
    printing,
    reporting,
    strategy,
    viewing,
    what_if,
)
from sideline.commands.opening import open_program
from sim_core.errors import InputError, SidelineError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    viewing.watch,
    viewing.render,
    animating.animate,
    playing.simulate,
    lab.compare,
    lab.tune,
    reporting.report,
    analyzing.analyze,
    playing.export,
    importing.detect,
    learning.learn,
    likeness.likeness,
    strategy.design,
    strategy.check,
    strategy.plan,
    predicting.predict,
    measuring.bench,
):
    app.command()(command)
app.command("import")(importing.import_match)
app.command("whatif")(what_if.what_if)
app.command("print")(printing.print_playbook)


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Watch basketball and soccer in 3D, played from strategy files. With no command, a game
    starts."""
    if show_version:
        typer.echo(f"Sideline {version('sideline')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_program()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name that a console cannot spell is no error
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="sideline")
    except (SidelineError, OSError) as error:
        typer.echo(error, err=True)
        sys.exit(2 if isinstance(error, InputError) else 1)
