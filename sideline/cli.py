"""The `sideline` command, and its list of commands."""

import gc
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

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
from sideline.endings import ending_plainly

# By topic: each command's name, its function, and its line in `sideline --help`.
COMMANDS: dict[str, list[tuple[str, Callable[..., None], str]]] = {
    "Watch and play": [
        ("watch", viewing.watch, "Open a match in a window"),
        ("render", viewing.render, "Write a still, a clip or the highlights"),
        ("simulate", playing.simulate, "Play one match or many, with no picture"),
    ],
    "Write a strategy": [
        ("design", strategy.design, "Draw it with the mouse, and try it"),
        ("check", strategy.check, "Find a file's mistakes, and say how to mend them"),
        ("schema", strategy.schema, "Print the JSON Schema, for your editor"),
        ("plan", strategy.plan, "List its plays, and how often each is called"),
        ("print", printing.print_playbook, "Make a PDF of its playbook"),
    ],
    "Find out what works": [
        ("compare", lab.compare, "Say which strategy is better, and why"),
        ("tune", lab.tune, "Learn a strategy's risks and rewards"),
        ("analyze", analyzing.analyze, "Measure a match against a strategy"),
        ("whatif", what_if.what_if, "Play on from any moment of a match"),
        ("report", reporting.report, "Write a match or a comparison as a web page"),
    ],
    "Real matches and learning": [
        ("import", importing.import_match, "Turn tracking data into a recording"),
        ("export", playing.export, "Write a match's positions and events as tables"),
        ("detect", importing.detect, "Score or tune the finding of passes and shots"),
        ("learn", learning.learn, "Learn a style of soccer from matches"),
        ("likeness", likeness.likeness, "Judge how like its teacher a learned team is"),
        ("predict", predicting.predict, "Score forecasts of where play is heading"),
    ],
    "Look inside": [
        ("animate", animating.animate, "Show one athlete's motion"),
        ("bench", measuring.bench, "Measure speed and realism"),
    ],
}
_NAME_WIDTH = 8
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_FIRST_STEPS = """\b
To begin:
  sideline watch soccer --home press --away counter
  sideline design mine.yaml
  sideline COMMAND --help
"""


class _ByTopic(TyperGroup):
    def format_commands(self, _: Any, formatter: Any) -> None:
        for topic, commands in COMMANDS.items():
            with formatter.section(topic):
                formatter.write_dl([(name.ljust(_NAME_WIDTH), line) for name, _, line in commands])


app = typer.Typer(
    cls=_ByTopic, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for commands in COMMANDS.values():
    for name, function, _ in commands:
        app.command(name)(function)


@app.callback(invoke_without_command=True, epilog=_FIRST_STEPS)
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


def collect_garbage_seldom() -> None:
    """At Python's usual pace, the collector goes through all that is imported again and again."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def main() -> None:
    collect_garbage_seldom()
    with ending_plainly():
        app(prog_name="sideline")
