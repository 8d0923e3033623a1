"""From a match that a person played to a team that plays like him: a behaviour and a strategy."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from sim_core.behaviour.file import SUFFIX
from sim_core.errors import InputError
from sim_core.files import atomic_write
from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY
from sim_core.recording.recording import Recording
from strategies.bundled import PLAYBOOKS
from strategies.load import bundled_names, default_strategy, read_strategy_file
from strategies.rewriting import rewritten
from tools.learning.choosing import Choice
from tools.learning.teaching import teach

_STEM = "my-play"
_KEPT = ("team", "tactics", "players")


def teach_team(
    recording: Recording, until: float, strategies: Sequence[Path] = ()
) -> tuple[Path, Path]:
    """Learn what he did until then. Returns the two new files, which are in the working folder.
    The strategy has the team which he last steered play from the behaviour. `strategies` are
    the files that home and away were playing, if those are known."""
    if recording.header.sport != "soccer":
        raise InputError("Only a soccer team can be taught. Start a soccer match, and play in it.")
    events = recording.events_between(-1.0, until)
    takeovers = events[(events["kind"] == Kind.TAKE_OVER) & (events["player"] != NOBODY)]
    if not len(takeovers) or until <= takeovers["time"][0]:
        raise InputError("Nobody has played in this match so far. Press G to take over a player.")
    team = recording.header.cast[takeovers["player"][-1]].team
    model = strategies[team] if strategies else _bundled_like(recording, team, until)
    behaviour, strategy = _unused_paths()
    text = _playing_from(model, behaviour)
    teach([recording], behaviour, Choice(steered=True, stop=until))
    with atomic_write(strategy) as draft:
        draft.write_bytes(text)
    return behaviour, strategy


def _bundled_like(recording: Recording, team: int, time: float) -> Path:
    """A saved match knows only the name of its strategy."""
    name = recording.side_at(team, time).strategy.lower()
    return PLAYBOOKS.find(name if name in bundled_names("soccer") else default_strategy("soccer"))


def _playing_from(model: Path, behaviour: Path) -> bytes:
    """With that strategy's team and tactics. Its drawn plays would overrule what was learned."""
    data = read_strategy_file(model).data
    heading = {"format": data["format"], "sport": "soccer"}
    heading["name"] = behaviour.stem.replace("-", " ").capitalize()
    heading["behaviour"] = {"file": behaviour.name, "players": "ball"}
    return rewritten(None, heading | {key: data[key] for key in _KEPT if key in data})


def _unused_paths() -> tuple[Path, Path]:
    stems = (Path.cwd() / (f"{_STEM}-{copy}" if copy > 1 else _STEM) for copy in count(1))
    pairs = ((stem.with_suffix(SUFFIX), stem.with_suffix(".yaml")) for stem in stems)
    return next(pair for pair in pairs if not any(p.exists() or p.is_symlink() for p in pair))
