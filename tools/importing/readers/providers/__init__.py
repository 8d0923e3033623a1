"""Soccer tracking in its providers' own files. See docs/formats.md."""

import numpy as np

from tools.importing.inputs import Input, cuts_in
from tools.importing.readers.providers import (
    epts,
    hawkeye,
    metrica,
    pff,
    second_spectrum,
    signality,
    skillcorner,
    sportec,
    stats_perform,
    tracab,
)
from tools.importing.readers.providers.companions import gathered
from tools.importing.readers.providers.stills import shown_as_stills
from tools.importing.tracking import Tracking

PROVIDERS = tuple(
    module.PROVIDER
    for module in (
        sportec, tracab, second_spectrum, skillcorner, stats_perform, pff, signality, hawkeye,
        metrica, epts,
    )
)  # fmt: skip


def recognises(file: Input) -> bool:
    return any(provider.knows(file) for provider in PROVIDERS)


def read(files: list[Input]) -> Tracking:
    provider, delivery = gathered(files, PROVIDERS)
    with np.errstate(over="ignore"):  # a damaged number is left out later, as far off the pitch
        sheet = provider.read(delivery)
    needed = [file for part in provider.parts if part.needed for file in delivery.files[part]]
    tracking = sheet.tracking(provider.name, max(needed, key=lambda file: file.cut_short))
    tracking.warnings += cuts_in(delivery.found)
    return shown_as_stills(tracking)
