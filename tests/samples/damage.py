"""Seeded damage to a file's bytes, of the kinds that get past a checksum too."""

import io
import random
import re
import zipfile

from tests.tools.importing.readers.damage import spoiled

_ROOM = 1300  # bytes, of which `spoiled` cannot delete all
_TOKEN = re.compile(rb'"[^"\n]{0,40}"|-?[0-9][0-9.]*|[A-Za-z_]+')
_ODD = (
    b'0 -1 1 7 0.5 99999 1e308 1e999 NaN null true [] {} [1] {"a":1} "" "x" "\\u0000" "\\ud800" '
    b"12345678901234567890123 \xc2\xb2 \xff"
).split()


def damaged(content, seed):
    """Cut short, garbled, or with odd values or lines. In a zip archive, mostly one part is."""
    chance = random.Random(seed)
    if content.startswith(b"PK\3\4") and chance.random() < 0.75:
        return _with_a_damaged_part(content, chance)
    how = chance.choice([_cut, _garbled, _with_odd_values, _with_odd_values, _with_a_line_moved])
    return how(content, chance) if content else content


def _cut(content, chance):
    return content[: chance.randrange(len(content))]


def _garbled(content, chance):
    return spoiled(content.ljust(_ROOM), chance.randrange(2**30))


def _with_odd_values(content, chance):
    for _ in range(chance.choice([1, 1, 3])):
        if tokens := list(_TOKEN.finditer(content)):
            start, end = chance.choice(tokens).span()
            value = chance.choice([*_ODD, *(chance.choice(tokens)[0] for _ in range(5))])
            content = content[:start] + value + content[end:]
    return content


def _with_a_line_moved(content, chance):
    lines = content.splitlines(keepends=True)
    line = lines.pop(chance.randrange(len(lines)))
    for _ in range(chance.randrange(3)):
        lines.insert(chance.randint(0, len(lines)), line)
    return b"".join(lines)


def _with_a_damaged_part(content, chance):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed, "w") as new:
        names = old.namelist()
        victim = chance.choice([names[0], chance.choice(names)])  # the first describes the rest
        for name in names:
            part = old.read(name)
            new.writestr(name, damaged(part, chance.random()) if name == victim else part)
    return packed.getvalue()
