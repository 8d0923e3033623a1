"""What the graph's buttons, keys and gestures do: an edit, and then what is selected and seen."""

from functools import partial

from strategies.problems import quoted
from tools.designer.model.graph import edits
from tools.designer.model.graph.line_ups import LineUp
from tools.designer.model.graph.places import places_of, tidy
from tools.designer.model.graph.references import titles_of
from tools.designer.model.graph.scene import Scene
from tools.designer.screens.graph.view import View
from tools.designer.studio import MAP, TRANSITION, Prompt, Studio
from tools.designer.widgets.mirror_question import ask_what_to_mirror
from tools.words import counted


class Commands:
    """Those that return a line for the user may also be refused: `attempt` them."""

    def __init__(self, studio: Studio, view: View) -> None:
        self.studio, self.document, self._view = studio, studio.document, view
        self.connecting: str | None = None  # the map from which an arrow is being led

    def new_map(self, line_up: LineUp | None = None, near: complex | None = None) -> None:
        near = self._view.middle if near is None else near
        self._show(edits.new_map(self.document, near if self.document.maps else 0j, line_up))

    def new_play(self, origin: str, near: complex | None = None) -> None:
        self._show(edits.new_play(self.document, origin, near))

    def connect(self, origin: str, destination: str) -> None:
        self.studio.select(transition=edits.connect(self.document, origin, destination))

    def duplicate(self, what: str | int) -> None:
        if isinstance(what, str):
            self._show(edits.duplicate_map(self.document, what))
        else:
            self.select(edits.duplicate_transition(self.document, what))

    def delete(self, what: str | int) -> str:
        if isinstance(what, str):
            count = edits.delete_map(self.document, what)
            also = f", and {counted(count, 'transition')} with it" if count else ""
            said = quoted(what) + also
        else:
            said = quoted(titles_of(self.document)[what])
            edits.delete_transition(self.document, what)
        self.select(None)
        return f"Deleted {said}. Ctrl+Z brings it back."

    def ask_for_a_name(self, what: str | int) -> None:
        if isinstance(what, str):
            self.studio.dialog = Prompt("Rename the map", what, partial(self._rename_map, what))
        else:
            take = partial(edits.rename_transition, self.document, what)
            title = titles_of(self.document)[what]
            self.studio.dialog = Prompt("Rename the transition", title, take)

    def mirror(self, name: str) -> None:
        ask_what_to_mirror(self.studio, name, self._show)

    def tidy(self) -> None:
        tidy(self.document)
        self.fit()

    def fit(self) -> None:
        if self.document.maps:
            self._view.fit(*Scene(self.document).bounds())

    @property
    def selected(self) -> str | int | None:
        return self.studio.transition if self.studio.map is None else self.studio.map

    def select(self, what: str | int | None) -> None:
        self.studio.select(*((what, None) if isinstance(what, str) else (None, what)))

    def edit(self, what: str | int) -> None:
        self.select(what)
        self.studio.tab = MAP if isinstance(what, str) else TRANSITION

    def go_to(self, what: str | int) -> None:
        scene = Scene(self.document)
        self.select(what)
        place = scene.places[what] if isinstance(what, str) else scene.place_of(what)
        if place is not None:
            self._view.go_to(place)

    def _rename_map(self, old: str, new: str) -> None:
        self.select(edits.rename_map(self.document, old, new))

    def _show(self, name: str) -> None:
        self.select(name)
        self._view.reveal(places_of(self.document)[name])
