"""What the graph tells the user."""

from tools.designer.model.document import Document
from tools.designer.model.graph.scene import Scene
from tools.words import capitalised

UNREADABLE = "This map cannot be read. Mend it in the file, or delete it."


def faults_in_words(document: Document, transition: int) -> list[str]:
    """Without their mends, which speak of the file's keys."""
    messages = (fault.message.replace("`", "") for fault in document.faults_of(transition))
    return [f"{capitalised(message)}." for message in messages]


def hint(scene: Scene, selected: str | int | None, is_connecting: bool) -> str:
    """What to do next."""
    if is_connecting:
        return "Point at the map that the transition leads to, and click. Esc cancels."
    if not scene.steps:
        if selected is None:
            return "Click a map, to start a play from it."
        return "Double-click the map to place your players. Then press P for what happens next."
    if not scene.shots:
        return (
            "Double-click the new map to say where the players end up, "
            "and the arrow to draw their runs, passes and shot."
        )
    if isinstance(selected, str):
        return "Pull the + to another map, or to a free spot. Shift drags a whole play."
    if selected is not None:
        return "Double-click the arrow to draw its runs, passes and shot."
    return "Double-click a map or an arrow to edit it. Drag to move about, and scroll to zoom."
