"""Files that are plainly not tracking data, and what to tell whoever gives one."""

import re

from sim_core.errors import InputError
from tools.importing.inputs import Input

_GIVE_TRACKING = "Give a file of positions: a tracking table, a provider's file or a RoboCup log."
_UNPACK = "Unpack it, and give the files in it."
_AS_CSV = "Save the sheet as CSV."
_STRANGERS = (  # how it begins, what it is, and the mend
    (rb"7z\xbc\xaf\x27\x1c", "a 7z archive", _UNPACK),
    (rb"Rar!\x1a\x07", "a RAR archive", _UNPACK),
    (rb".{257}ustar[ \0]", "a tar archive", _UNPACK),
    (rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet)", "a spreadsheet's own file", _AS_CSV),
    (rb"PK\x03\x04.*recording\.json", "a recording already", "Open it with `sideline watch`."),
    (rb"PK\x03\x04.*behaviour\.json", "a learned behaviour", "Name it in a soccer strategy."),
    (rb"PK\x03\x04", "a document, or an archive within an archive", _GIVE_TRACKING),
    (rb"\xd0\xcf\x11\xe0", "a spreadsheet's or an office program's own file", _AS_CSV),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", "a picture", _GIVE_TRACKING),
    (rb"....ftyp|\x1a\x45\xdf\xa3|RIFF....AVI ", "a video", _GIVE_TRACKING),
    (rb"%PDF-", "a PDF document", _GIVE_TRACKING),
    (rb"glTF", "a 3D model", "Give it as --athlete to `sideline watch`."),
    (rb"\s*HIERARCHY\s", "motion capture", "Give it as --clip to `sideline watch`."),
    (
        rb"(?i:(\xef\xbb\xbf)?\s*<(!doctype )?html)",
        "a web page",
        "A download may have failed: fetch the file itself.",
    ),
    (
        rb"version https://git-lfs",
        "a Git LFS pointer",
        "Fetch the file itself with `git lfs pull`.",
    ),
    (
        rb"(?=.*\bformat\"?: *1\b)(?=.*\bsport\"?: *[\"']?(basketball|soccer)\b)",
        "a strategy, a roster or a defence table",
        "Play it with `sideline watch SPORT --home FILE`.",
    ),
)


def refusal_of(file: Input) -> InputError | None:
    if not file.head.strip():
        if file.cut_short:
            return InputError(f"{file}: is damaged from its start. Copy or download it again.")
        return InputError(f"{file}: is empty. {_GIVE_TRACKING}")
    for start, kind, mend in _STRANGERS:
        if re.match(start, file.head, re.DOTALL):
            return InputError(f"{file}: is {kind}, not tracking data. {mend}")
    return None
