"""The ways out of the designer: to a match with the strategy, back to one that waits, or home."""

from functools import partial

from game.menus.form import usual_setup
from game.menus.setup import MatchSetup, TeamSetup
from game.menus.teams import card_of
from sim_core.errors import InputError
from strategies.problems import BrokenFileError
from tools.designer import filing
from tools.designer.model import storage
from tools.designer.model.playable import playable
from tools.designer.studio import Question, Studio


class Exit:
    """One visit's. Nobody leaves with changes that are neither saved nor given up."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self.is_taken = False
        self.match: MatchSetup | None = None

    def quit(self) -> None:
        self._after_asking(has_quit=True)

    def go_back(self) -> None:
        self._after_asking(has_quit=False)

    def watch(self) -> str | None:
        """A match is played from the file."""
        studio, document = self._studio, self._studio.document
        try:
            playable(document)
        except BrokenFileError:
            raise InputError("It cannot be played until its problems are mended.") from None
        if document.is_changed or storage.on_disk(document) is None:
            text = f"A match is played from the file, so {filing.title_of(document)} must be saved."
            answers = {"Save and watch": partial(filing.save, studio, self._to_a_match)}
            studio.dialog = Question("Save it first?", text, answers)
        else:
            self._to_a_match()
        return None

    def _to_a_match(self) -> None:
        """At home, on the terms of the last match of its sport."""
        document, last = self._studio.document, self._studio.preferences.last_match
        sport, home = document.sport.name, TeamSetup(strategy=str(document.path))
        setup = usual_setup(sport)
        if last and last.sport == sport:
            away = last.away if _can_play(last.away) else setup.away
            setup = last.model_copy(update={"away": away, "seed": None})
        self.is_taken, self.match = True, setup.model_copy(update={"home": home})

    def _after_asking(self, has_quit: bool) -> None:
        studio = self._studio

        def leave() -> None:
            self.is_taken, studio.has_quit = True, has_quit

        def discard() -> None:
            studio.work_on(None)
            leave()

        filing.after_asking(studio, leave, discard)


def _can_play(team: TeamSetup) -> bool:
    try:
        card_of(team.strategy)
    except InputError:
        return False
    return True
