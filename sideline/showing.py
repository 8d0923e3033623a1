"""Opening the viewer, with all that its menu calls."""

from typing import Any

from game.menus.setup import Booking, MatchSetup, Opener, TeamSetup
from sideline.first_start import warn_of_lost_work
from sideline.progress import tell
from sideline.real_matches import open_files
from sideline.sources import book
from sideline.what_ifs import Crossroads
from sim_core.errors import InputError
from tools.sports import SPORTS


def show_the_usual() -> None:
    """The teams that were last set up in the menu, in a game that has not been seen before."""
    from game.menus.preferences import PreferencesFile, settings_path
    from game.stage.staging import Staging

    file = PreferencesFile(settings_path())
    opener = Opener(_book_again(file.preferences.last_match))
    setup = opener.booking.setup
    show(opener, staging=Staging(bool(setup and setup.floodlights)), file=file)


def _book_again(last: MatchSetup | None) -> Booking:
    if last:
        try:
            return book(last.model_copy(update={"seed": None}))
        except InputError as error:  # a file of it has gone, or is broken
            tell(f"The last match cannot be set up again. {error}")
    home, away = (TeamSetup(strategy=name) for name in SPORTS["basketball"].contrasting)
    return book(MatchSetup(sport="basketball", home=home, away=away))


def show(opener: Opener, *how: Any, **options: Any) -> None:
    """`game.viewer.watch`, with a menu that can start and import matches, and open the designer."""
    from game import viewer
    from sideline.designing import designer_in

    warn_of_lost_work(opener.booking.recording.header.sport)
    viewer.watch(
        opener, *how, book=book, open_files=open_files, what_if=Crossroads, design=designer_in,
        **options,
    )  # fmt: skip
