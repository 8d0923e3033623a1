import pytest

from sim_core.errors import InputError
from tests.tools.importing.readers.providers.samples import MATCHES, delivered, read, sample


def lay_out(folder, **names):
    for name, source in names.items():
        (folder / name).write_bytes(sample(source))


def test_any_file_finds_the_rest_among_other_providers(tmp_path):
    matches = ("Sportec", "TRACAB", "Second Spectrum", "Signality", "Metrica")
    lay_out(tmp_path, **{name: name for match in matches for name in MATCHES[match]})
    for match in matches:
        assert read(tmp_path / MATCHES[match][1]).origin == match


def test_content_outweighs_a_like_name(tmp_path):
    lay_out(
        tmp_path,
        final_frames="pff_3812.jsonl",
        final_metadata="pff_metadata_10517.json",
        final_rosters="pff_rosters_10517.json",
        x="pff_metadata_3812.json",
        y="pff_rosters_3812.json",
    )
    assert read(tmp_path / "final_frames").home.name == "Senegal"
    with pytest.raises(InputError, match="is of another match"):
        read(tmp_path / "final_frames", tmp_path / "final_metadata")


def test_a_missing_file_is_named_with_the_command(tmp_path):
    positions, information, _ = delivered(tmp_path, "Sportec")
    information.unlink()
    with pytest.raises(InputError, match=r"match information.*`sideline import \S+ INFO.xml"):
        read(positions)


def test_names_decide_where_content_cannot_and_a_tie_is_refused(tmp_path):
    lay_out(tmp_path, cup_raw="tracab_raw.dat", a="tracab_meta.xml", b="tracab_meta_4.xml")
    with pytest.raises(InputError, match=r"several files .* metadata \(a, b\)"):
        read(tmp_path / "cup_raw")
    (tmp_path / "b").rename(tmp_path / "cup_meta")
    assert read(tmp_path / "cup_raw").home.name == "Widzew Łódź"


def test_another_games_file_is_not_taken(tmp_path):
    lay_out(tmp_path, Game_1_Home="metrica_home.csv", Game_2_Away="metrica_away.csv")
    with pytest.raises(InputError, match="Game_2_Away seems to be of another match"):
        read(tmp_path / "Game_1_Home")
