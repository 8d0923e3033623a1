"""What `sideline` does when it is given no command."""

from pathlib import Path

import typer

CLIP = Path("out") / "first-game.mp4"
CLIP_SIZE = (854, 480)
BEFORE_BASKET_S, AFTER_BASKET_S = 5.0, 1.5
FLIGHT_S = 1.0  # a shot is timed at its release


def open_program() -> None:
    """Watch a game; with no display, play one, print its box score and film a basket."""
    from game.screen import has_display
    from sideline.showing import show_the_usual

    if has_display():
        show_the_usual()
    else:
        typer.echo("There is no display, so the game is played without a window.", err=True)
        _play_and_film()


def _play_and_film() -> None:
    from rich.console import Console

    from game.video import prepare
    from sideline.api.game import Game
    from sideline.first_start import played_out
    from sideline.sources import open_booking

    match = open_booking("basketball").source
    prepare(match)
    game = Game(played_out(match))
    Console().print(game)
    rows = game.events().to_pylist()
    basket = next(row["time"] for row in rows if row["outcome"] == "scored" and row["points"] > 1)
    CLIP.parent.mkdir(exist_ok=True)
    at, until = max(0.0, basket - BEFORE_BASKET_S), basket + FLIGHT_S + AFTER_BASKET_S
    game.render(CLIP, at=at, until=until, size=CLIP_SIZE, quality="medium")
    typer.echo(f"A clip of the first basket is in {CLIP.resolve()}")
