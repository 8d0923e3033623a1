"""What `sideline learn` says when it is done."""

import json
import re

from sim_core.behaviour.file import Source
from tools.learning.teaching import Learned

_NEWEST_SHOWN = 8
_PLAIN_YAML = re.compile(r"[\w./][\w./-]*")


def summary_of(learned: Learned) -> list[str]:
    sources, file = learned.sources, learned.path.as_posix()
    earlier = len(sources) - _NEWEST_SHOWN
    has_runs = any(source.without_ball for source in sources)
    return [
        f"Learned {learned.with_ball:,} decisions with the ball and {learned.without_ball:,} "
        "without it.",
        f"{learned.path} holds {learned.situations:,} situations and {learned.actions:,} actions, "
        "from:",
        *([f"  {earlier} earlier recordings"] if earlier > 0 else []),
        *(f"  {_described(source)}" for source in sources[-_NEWEST_SHOWN:]),
        "",
        "To play it, put this in a soccer strategy. Its path starts at the strategy's folder.",
        "",
        "behaviour:",
        f"  file: {file if _PLAIN_YAML.fullmatch(file) else json.dumps(file, ensure_ascii=False)}",
        "  players: ball" + " # or all" * has_runs,
    ]


def _described(source: Source) -> str:
    span, lessons = source.selection, source.with_ball + source.without_ball
    return (
        f"{source.name}: {source.who}, {span.start:.0f} to {span.stop:.0f} s, {lessons:,} lessons"
    )
