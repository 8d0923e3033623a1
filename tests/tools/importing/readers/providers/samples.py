"""kloppy's own small files, read where they are installed."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from tools.importing.pipeline import read_match

MATCHES = {  # the positions first
    "Sportec": ("sportec_positional_w_referee.xml", "sportec_meta.xml", "sportec_events.xml"),
    "TRACAB": ("tracab_raw.dat", "tracab_meta.json"),
    "TRACAB JSON": ("tracab_raw.json", "tracab_meta_2.xml"),
    "Second Spectrum": (
        "second_spectrum_fake_data_utf8sig.jsonl",
        "second_spectrum_fake_metadata.json",
    ),
    "SkillCorner": ("skillcorner_v3_raw_data.jsonl", "skillcorner_meta_data.json"),
    "Stats Perform": ("statsperform_tracking_ma25.txt", "statsperform_tracking_ma1.json"),
    "PFF": ("pff_3812.jsonl", "pff_metadata_3812.json", "pff_rosters_3812.json"),
    "Signality": (
        "signality_p1_raw_data_subset.json",
        "signality_meta_data.json",
        "signality_venue_information.json",
    ),
    "Metrica": ("metrica_home.csv", "metrica_away.csv"),
    "Metrica EPTS": ("epts_metrica_tracking.txt", "epts_metrica_metadata.xml"),
}


def sample(name):
    spec = find_spec("kloppy")
    path = spec and Path(spec.origin).parent / "tests" / "files" / name
    if not (path and path.exists()):
        pytest.skip("needs kloppy's sample files")
    return path.read_bytes()


def delivered(folder, match):
    """Its files, under names that say nothing."""
    paths = [folder / letter for letter in "abc"[: len(MATCHES[match])]]
    for path, name in zip(paths, MATCHES[match], strict=True):
        path.write_bytes(sample(name))
    return paths


def read(*paths):
    return read_match(paths)


def first_place(tracking, team, number):
    column = [player[:2] for player in tracking.cast].index((team, number))
    own = tracking.places[:, column, :2]
    return own[np.isfinite(own[:, 0])][0]
