"""`python -m sideline.commands.measuring_apart MEASURE SPORT`: one of `tools.bench.viewing`, in a
process that begins as `sideline watch` does."""

import json
import sys

from sideline.cli import collect_garbage_seldom


def _measure(name: str, sport: str) -> object:
    from game.menus.setup import Opener
    from sideline.sources import book, open_booking
    from sideline.what_ifs import Crossroads
    from tools.bench import viewing

    return getattr(viewing, name)(viewing.Program(Opener(open_booking(sport)), book, Crossroads))


if __name__ == "__main__":
    collect_garbage_seldom()
    print(json.dumps(_measure(*sys.argv[1:])))
