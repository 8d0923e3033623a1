"""The system's clipboard, or one of our own where that cannot be reached."""

from contextlib import suppress


class Clipboard:
    """On Linux the system's needs xclip, xsel or wl-clipboard."""

    def __init__(self) -> None:
        self._text = ""

    def copy(self, text: str) -> None:
        import pyperclip

        self._text = text
        with suppress(pyperclip.PyperclipException, OSError):
            pyperclip.copy(text)

    def paste(self) -> str:
        import pyperclip

        with suppress(pyperclip.PyperclipException, OSError, UnicodeError):  # it may be a picture
            return pyperclip.paste()
        return self._text
