"""What the menu says of a strategy: its team, its colours and its style."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from sim_core.errors import InputError
from strategies.bundled import PLAYBOOKS, exists
from strategies.kits import kits
from strategies.load import bundled_names, load_strategy
from strategies.text_file import MAX_BYTES, read_text
from strategies.yaml_file import YAML_SUFFIXES

_OWN_SHOWN = 4
_STRATEGY_KEY = re.compile(rb'"maps"\s*:|"format"\s*:\s*1\b')


class TeamCard(NamedTuple):
    sport: str
    team: str
    strategy: str
    style: str
    shirt: str
    trim: str
    planner: dict[str, str | float]  # as a strategy file spells its options


def is_strategy(path: Path) -> bool:
    """Strategies and real matches both come as JSON, but only a strategy draws maps or says that
    it is of format 1."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in YAML_SUFFIXES
    with path.open("rb") as file:
        return bool(_STRATEGY_KEY.search(file.read(MAX_BYTES).replace(b"\0", b"")))


def cards_for(sport: str, files: Iterable[str]) -> dict[str, TeamCard]:
    """The first few of `files` that can play this sport, and then the bundled teams."""
    own: dict[str, TeamCard] = {}
    for file in dict.fromkeys(files):
        if len(own) < _OWN_SHOWN and Path(file).suffix.lower() in YAML_SUFFIXES:
            with suppress(InputError):
                if (card := card_of(file)).sport == sport:
                    own[file] = card
    return own | {name: card_of(name) for name in bundled_names(sport)}


def card_of(name_or_path: str) -> TeamCard:
    """Raises an InputError if the file is missing or broken."""
    path = PLAYBOOKS.find(name_or_path)
    return _card(name_or_path, path.stat().st_mtime_ns if exists(path) else 0)


@lru_cache(64)
def _card(name_or_path: str, _modified: int) -> TeamCard:
    strategy = load_strategy(name_or_path)
    kit, _ = kits(strategy.team)
    return TeamCard(
        strategy.sport,
        strategy.team.name or strategy.name,
        strategy.name,
        style_of(PLAYBOOKS.find(name_or_path)),
        kit["shirt"],
        kit["trim"],
        strategy.planner.model_dump(),
    )


def style_of(path: Path) -> str:
    """The first sentence of the comment that the file opens with, less any title before a colon."""
    lines = takewhile(lambda line: re.match(r"#+\s*\w", line), read_text(path).lstrip().split("\n"))
    opening = " ".join(line.lstrip("# ") for line in lines)
    sentence = re.sub(r"^[^:.]{1,40}: ", "", re.split(r"(?<=\.) ", opening)[0])
    if not sentence:
        return f"From {path.name}."
    return sentence[0].upper() + sentence[1:]
