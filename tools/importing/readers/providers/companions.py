"""Which provider a match's files are from, and the rest of them, from the same folder."""

import re
import shlex
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from sim_core.errors import InputError
from tools.importing.inputs import Input
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.progress import unwatched

CLUE_BYTES = 2**20  # SkillCorner opens with minutes of empty frames
SHARED_ENOUGH = 0.5  # of the fewer values: the teams of two matches may have one in common
_LISTED = 4  # candidates, in a message

Clues = dict[str, set[bytes]]


def gathered(given: list[Input], providers: Sequence[Provider]) -> tuple[Provider, Delivery]:
    """A file that two providers share goes with the positions that are most like it in name."""
    fitting = [it for it in providers if all(it.knows(file) for file in given if file.named)]
    fitting = [it for it in fitting if any(it.knows(file) for file in given)]
    if not fitting:
        raise _mixed(given, providers)
    fitting = [it for it in fitting if any(map(it.parts[0].fits, given))] or fitting
    whole, refusals = [], []
    for provider in fitting:
        try:
            whole.append((provider, _Search(provider, given).delivery()))
        except InputError as refusal:
            refusals.append(refusal)
    if not whole:
        raise refusals[0]
    return max(whole, key=lambda it: _likeness(given[0], it[1].of(it[0].parts[0])))


def _mixed(given: list[Input], providers: Sequence[Provider]) -> InputError:
    known = next(((it, file) for file in given for it in providers if it.knows(file)), None)
    if known is None:
        names = ", ".join(provider.name for provider in providers)
        return InputError(f"{given[0]}: is no file of {names}. Check the file, or drop --format.")
    provider, first = known
    stray = next(file for file in given if file.named and not provider.knows(file))
    return InputError(
        f"{stray}: is none of the files of a {provider.name} match, as {first} is, or is damaged "
        "at its start. Leave it out, or copy it again."
    )


class _Search:
    def __init__(self, provider: Provider, given: list[Input]) -> None:
        self.provider, self.given = provider, given
        self.named = [file for file in given if file.named]
        self.clues = cache(_clues)
        self.files = {part: list(filter(part.fits, self.named)) for part in provider.parts}
        self.beside = [file for file in given if not file.named] + _beside(self.named)

    def delivery(self) -> Delivery:
        for part, files in self.files.items():
            if len(files) > 1 and not part.many and part.needed:
                self.files[part] = [_fullest(files) or self._refuse_several(part, files)]
        self._check_one_match()
        for part, files in self.files.items():
            if part.many and len(self.named) < 2:  # one half, or one minute, stands for them all
                files += self._others(part)
            elif not files:
                files += self._others(part) if part.many else self._best(part, self._fitting(part))
            if part.needed and not files:
                raise self._missing(part if self._is_anchored() else self.provider.parts[0])
        self._check_events_belong()
        taken = dict.fromkeys(file for files in self.files.values() for file in files)
        return Delivery(self.files, [file for file in taken if file not in self.given])

    def _chosen(self) -> list[tuple[Part, Input]]:
        # Of the many, the first speaks for all.
        return [(part, files[0]) for part, files in self.files.items() if files]

    def _check_one_match(self) -> None:
        named = [(part, file) for part, files in self.files.items() for file in files]
        for part, file in named:
            for other_part, other in self._chosen():
                if _agreement(self.clues(part, file), self.clues(other_part, other)) is False:
                    raise InputError(
                        f"{file}: is of another match than {other}, or one of them is cut off. "
                        "Give the whole files of one match."
                    )

    def _is_anchored(self) -> bool:
        return any(part.needed and (file in self.given) for part, file in self._chosen())

    def _check_events_belong(self) -> None:
        """Where the user gave only events, the match that lies beside them may be another."""
        needed = [(part, file) for part, file in self._chosen() if part.needed]
        if self._is_anchored():
            return
        for part, file in self._chosen():
            verdicts = (_agreement(self.clues(part, file), self.clues(*it)) for it in needed)
            if file in self.named and part.clues and not any(verdicts):
                raise self._missing(self.provider.parts[0])

    def _fitting(self, part: Part) -> list[Input]:
        files = [file for file in self.beside + self.named if part.fits(file)]
        return [file for file in files if file not in self.files[part] and self._agrees(part, file)]

    def _agrees(self, part: Part, file: Input) -> bool:
        chosen = self._chosen()
        verdicts = {_agreement(self.clues(part, file), self.clues(*other)) for other in chosen}
        if verdicts - {None}:
            return False not in verdicts
        if part.clues and not part.needed:  # the match does without it, so no doubt is allowed
            return False
        numbers = _numbers(file)
        return not any(numbers and _numbers(it) and not numbers & _numbers(it) for _, it in chosen)

    def _others(self, part: Part) -> list[Input]:
        if part.slot is None:
            return self._fitting(part)
        slots = defaultdict(list)
        for file in self._fitting(part):
            slots[_slot(part.slot, file)].append(file)
        for file in self.files[part]:
            slots.pop(_slot(part.slot, file), None)
        return [file for rivals in slots.values() for file in self._best(part, rivals)]

    def _best(self, part: Part, files: list[Input]) -> list[Input]:
        """The one whose name is most like those of the match's other files, if any."""
        likeness = {it: sum(_likeness(it, other) for _, other in self._chosen()) for it in files}
        best = [file for file in files if likeness[file] == max(likeness.values())]
        if fullest := _fullest(best):
            return [fullest]
        return [self._refuse_several(part, best)] if best and part.needed else []

    def _refuse_several(self, part: Part, files: list[Input]) -> Input:
        names = ", ".join(file.name for file in files[:_LISTED]) + ", ..." * (len(files) > _LISTED)
        raise InputError(
            f"{self.given[0]}: several files may be this {self.provider.name} match's {part.name} "
            f"({names}). Give the right one, as in `{self._command(part, files[0])}`."
        )

    def _missing(self, part: Part) -> InputError:
        unfit = next((file for file in self.beside if part.fits(file)), None)
        why = f" ({unfit.name} seems to be of another match, or cut off)" if unfit else ""
        return InputError(
            f"{self.given[0]}: this {self.provider.name} match needs a file of its {part.name}, "
            f"and none is beside it{why}. Put it in the same folder, or give it, as in "
            f"`{self._command()}`."
        )

    def _command(self, doubted: Part | None = None, guess: Input | None = None) -> str:
        words = []
        for part, files in self.files.items():
            given = [guess] if part is doubted else [it for it in files if it in self.named]
            words += [shlex.quote(str(file)) for file in given] or [part.example] * part.needed
        return f"sideline import {' '.join(words)} --out match.sideline"


def _beside(named: list[Input]) -> list[Input]:
    own = {file.path.resolve() for file in named}
    files = []
    for folder in dict.fromkeys(file.path.parent for file in named):
        paths = (path for path in _listed(folder) if path.resolve() not in own)
        files += [Input(path, named[0].progress) for path in paths]
    return list(filter(_opens, files))


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(it for it in folder.iterdir() if it.is_file() and it.name[0] != ".")
    except OSError:
        return []


def _opens(file: Input) -> bool:
    try:
        return bool(file.head)
    except InputError:
        return False


def _clues(part: Part, file: Input) -> Clues:
    with file.open(unwatched) as stream:
        text = stream.read(CLUE_BYTES if part.clues else 0)
    found = {name: set(re.findall(pattern, text)) for name, pattern in part.clues.items()}
    return {name: values for name, values in found.items() if values}


def _agreement(one: Clues, other: Clues) -> bool | None:
    """Whether two files are of one match; None if their content does not say."""
    shares = [
        len(one[name] & other[name]) / min(len(one[name]), len(other[name]))
        for name in one.keys() & other.keys()
    ]
    return min(shares) >= SHARED_ENOUGH if shares else None


def _slot(pattern: bytes, file: Input) -> bytes:
    found = re.search(pattern, file.head)
    return found[1] if found else b""


def _stem(file: Input) -> str:
    return re.sub(r"(\.[a-z][a-z0-9]{1,4}){1,2}$", "", file.name.lower())


def _words(file: Input) -> set[str]:
    return set(re.findall(r"[^\W_]+", _stem(file)))


def _numbers(file: Input) -> set[str]:
    return set(re.findall(r"(?:(?<![a-z0-9])|game|match)0*(\d+)(?![a-z0-9])", _stem(file)))


def _likeness(one: Input, other: Input) -> float:
    return len(_words(one) & _words(other)) / max(len(_words(one) | _words(other)), 1)


def _fullest(files: list[Input]) -> Input | None:
    """Of one file in several forms (XML and JSON, packed and not), the one that says most."""
    if len({_stem(file) for file in files}) != 1:
        return None
    return max(files, key=lambda file: (not file.cut_short, len(file.head)))
