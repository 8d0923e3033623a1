"""Keeping the garbage collector from going over all that is loaded, which makes a drag stutter."""

import gc


class Heap:
    def __init__(self) -> None:
        self._document: object = None

    def follow(self, document: object) -> None:
        """After each frame. What a new document's first frame has loaded is set aside."""
        if document is not self._document:
            self.release()
            gc.collect()
            gc.freeze()
            self._document = document

    def release(self) -> None:
        """Or a match that waited meanwhile could never be freed."""
        self._document = None
        gc.unfreeze()
