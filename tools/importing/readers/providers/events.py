"""A provider's events, which a match can do without."""

from collections.abc import Callable, Iterable

from sim_core.errors import InputError
from tools.importing.readers.providers.parts import Delivery, Part
from tools.importing.readers.providers.sheet import Sheet
from tools.importing.readers.providers.texts import understanding
from tools.importing.tracking import Report

Told = tuple[int, Report]  # its period, and its time from that period's kick-off


def add_events(
    sheet: Sheet, delivery: Delivery, part: Part, read: Callable[[], Iterable[Told]]
) -> None:
    """A damaged file is refused if the user named it, and passed over if it only lay beside."""
    if not delivery.has(part):
        return
    file = delivery.of(part)
    try:
        with understanding(file):
            sheet.reports = list(read())
    except InputError as error:
        if file.named and file not in delivery.found:
            raise
        sheet.warnings.append(f"{error} Meanwhile the events are found from the positions.")
