"""What `watch` and `render` are pointed at: a sport to play now, or a saved game."""

from pathlib import Path

from sim_core.errors import InputError
from sim_core.recording.file import load_recording
from sim_core.recording.source import Saved, Source

DEFAULT_SEED = 1
CONTRASTING = ("motion", "horns")  # who plays when the spectator names nobody
_SPORTS = ("basketball", "soccer")  # words that are never taken for the name of a file


def open_source(
    source: str | Path,
    home: str | Path | None = None,
    away: str | Path | None = None,
    seed: int | None = None,
    rules: str | None = None,
    minutes: float | None = None,
) -> Source:
    path = Path(source)
    if source in _SPORTS or not (path.suffix or path.exists()):
        from tools.fixtures import arrange

        home = home or (CONTRASTING[1] if away == CONTRASTING[0] else CONTRASTING[0])
        away = away or (CONTRASTING[0] if home == CONTRASTING[1] else CONTRASTING[1])
        fixture = arrange(str(source), home, away, rules, minutes)
        return fixture.match(DEFAULT_SEED if seed is None else seed)
    options = {"home": home, "away": away, "seed": seed, "rules": rules, "minutes": minutes}
    if given := [f"--{name}" for name, value in options.items() if value is not None]:
        raise InputError(
            f"{path}: a saved game cannot be changed by {', '.join(given)}. "
            "Leave that out, or play a new game with `basketball` in place of the file."
        )
    return Saved(load_recording(path))
