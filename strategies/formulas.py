"""Keeping a spreadsheet from taking a user's words in a CSV cell for a formula."""

import re

_SIGN = r"""(?=[\s"]*[-=+@－＝＋＠])"""
_ANY_BREAK = r";\t\r\n"  # some spreadsheets split at these, whatever the quotes
_GUARD = re.compile(rf"(?:^|(?<=[,{_ANY_BREAK}]))'{_SIGN}")


def guarded(text: str, delimiter: str = ",") -> str:
    """With an apostrophe wherever a formula could begin, in a file with that delimiter."""
    breaks = _ANY_BREAK if delimiter == "," else f",{_ANY_BREAK}"
    return re.sub(rf"(?:^|(?<=[{breaks}])){_SIGN}", "'", text)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell
