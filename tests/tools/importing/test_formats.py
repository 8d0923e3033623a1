"""Files are known by their content, however they are packed."""

import bz2
import gzip
import io
import lzma
import zipfile

import pyarrow
import pytest

from sim_core.errors import InputError
from strategies.bundled import PLAYBOOKS
from tests.tools.importing.tables import EVENTS, TRACKING, assert_whole, read
from tools.importing import inputs
from tools.importing.pipeline import Options, read_match


def zipped(members):
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stored.getvalue()


PACKERS = {
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lzma.compress,
    "zstd": lambda data: pyarrow.compress(data, "zstd", asbytes=True),
    "zip": lambda data: zipped({"a/t.csv": data}),
    "gzip in zip": lambda data: zipped({"t.gz": gzip.compress(data)}),
}


@pytest.mark.parametrize("packer", PACKERS)
def test_a_packed_table_is_known_under_any_name(tmp_path, packer):
    assert_whole(read(tmp_path, PACKERS[packer](TRACKING.encode()), name="match.dat"))


def test_an_archive_or_a_folder_stands_for_its_files_less_the_strays(tmp_path):
    members = {"t": TRACKING, "e": EVENTS, "README": "Hello", "logo": b"\x89PNG", "._t": TRACKING}
    for name, content in members.items():
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    for tracking in (read_match([tmp_path]), read(tmp_path, zipped(members))):
        assert_whole(tracking)
        assert len(tracking.reports) == 2


def test_a_stream_that_breaks_off_is_read_as_far_as_it_goes(tmp_path):
    tracking = read(tmp_path, gzip.compress(TRACKING.encode(), compresslevel=0)[:-15])
    assert len(tracking.time) == 2 and "cut off" in tracking.warnings[0]


def test_what_unpacks_beyond_any_match_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "MAX_UNPACKED_BYTES", 2**17)
    with pytest.raises(InputError, match="far more than a match"):
        read(tmp_path, gzip.compress(TRACKING.encode() + b"\n" * 2**18))


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "is empty"),
        (b"7z\xbc\xaf\x27\x1c\0\4", "is a 7z archive.*Unpack it"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is a picture"),
        (PLAYBOOKS.find("horns").read_bytes(), "is a strategy.*--home"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "Save the sheet as CSV"),
        (zipped({"recording.json": "{}"}), "a recording already"),
        (zipped({"t.csv": TRACKING})[:-30], "cut off or damaged"),
        (b"\x1f\x8b\x08 not really", "damaged from its start"),
        (bytes(range(256)), "no tracking format.*--format"),
        ("Dear coach,\nthe team had a good time.\n", "no tracking format"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_refused_as_what_it_is(tmp_path, content, says):
    with pytest.raises(InputError, match=rf"t\.csv: .*{says}"):
        read(tmp_path, content)


def test_a_forced_format_says_what_it_misses(tmp_path):
    (tmp_path / "t.csv").write_text("time,x,speed\n0,1,2\n")
    with pytest.raises(InputError, match="no column team or player or y"):
        read_match([tmp_path / "t.csv"], Options(format="Table"))
