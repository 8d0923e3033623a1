"""What `watch` and `render` are pointed at: a sport to play now, or a saved game."""

from pathlib import Path

from sim_core.errors import InputError
from sim_core.recording.file import load_recording
from sim_core.recording.source import Saved, Source
from tools.sports import SPORTS

DEFAULT_SEED = 1


def open_source(
    source: str | Path,
    home: str | Path | None = None,
    away: str | Path | None = None,
    seed: int | None = None,
    rules: str | None = None,
    minutes: float | None = None,
    knockout: bool = False,
) -> Source:
    path = Path(source)
    if source in SPORTS or not (path.suffix or path.exists()):
        from tools.fixtures import arrange, sport_named

        first, second = sport_named(str(source)).contrasting
        home = home or (second if away == first else first)
        away = away or (first if home == second else second)
        fixture = arrange(str(source), home, away, rules, minutes, knockout)
        return fixture.match(DEFAULT_SEED if seed is None else seed)
    options = {"home": home, "away": away, "seed": seed, "rules": rules, "minutes": minutes}
    options["knockout"] = knockout or None
    if given := [f"--{name}" for name, value in options.items() if value is not None]:
        raise InputError(
            f"{path}: a saved game cannot be changed by {', '.join(given)}. "
            "Leave that out, or play a new game with `basketball` or `soccer` in place of the file."
        )
    return Saved(load_recording(path))
