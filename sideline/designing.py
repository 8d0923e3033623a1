"""The designer and the viewer in one window, whichever of them is opened first."""

from contextlib import closing
from typing import TYPE_CHECKING

from game.menus.preferences import PreferencesFile, settings_path
from game.menus.setup import MatchSetup, Opener
from game.screen import Size, has_display
from sim_core.errors import InputError, SidelineError

if TYPE_CHECKING:
    from game.inputs import Pointer
    from game.window import Window
    from tools.designer.designer import Designer


def open_designer(file: str | None, sport: str | None, size: Size) -> None:
    from tools.designer.model.storage import asked_for

    document = asked_for(file, sport)
    if not has_display():
        raise SidelineError(
            "There is no display to open the designer on. A strategy is a text file, which any "
            "editor can change, and `sideline check` and `sideline plan` need no display."
        )
    from game.inputs import pointer_of
    from game.window import Window

    settings = PreferencesFile(settings_path())
    with closing(Window(size)) as window:
        pointer = pointer_of(window.base)
        with closing(designer_in(window, pointer, settings)) as designer:
            designer.begin(document)
            while setup := designer.visit():
                try:
                    return _watch(setup, designer, pointer, settings)
                except InputError as error:
                    designer.studio.tell(str(error), is_error=True)


def designer_in(window: "Window", pointer: "Pointer", settings: PreferencesFile) -> "Designer":
    """It is loaded only when it is wanted."""
    from tools.designer.designer import Designer

    return Designer(window, pointer, settings)


def _watch(
    setup: MatchSetup, designer: "Designer", pointer: "Pointer", settings: PreferencesFile
) -> None:
    """From here on the viewer is in charge, and its menu leads back to this designer."""
    from game.menus.menu import Menu
    from game.sitting import Outset
    from game.stage.staging import Staging
    from game.viewer import Viewer
    from sideline.real_matches import open_files
    from sideline.sources import book
    from sideline.what_ifs import Crossroads

    opener = Opener(book(setup))
    menu = Menu(settings.preferences, book, open_files=open_files, what_if=Crossroads)
    settings.preferences.last_match = setup
    with closing(Viewer(designer.window, menu, settings, pointer, designer_in)) as viewer:
        viewer.designer = designer
        if viewer.begin(opener.take(), Outset(staging=Staging(setup.floodlights))):
            viewer.run()
