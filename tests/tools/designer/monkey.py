"""A coach who clicks, drags and types at random. The same seed gives the same visit."""

from copy import deepcopy
from random import Random
from string import ascii_lowercase, digits

from game.widgets.events import DOWN, UP
from tools.designer import filing
from tools.designer.leaving import Exit
from tools.designer.screens.trying.tryouts import Tryouts
from tools.designer.tabs import TABS

KEYS = [*ascii_lowercase, *digits[:6], "delete", "escape", "enter", "tab", "space", "f2", "f8"]
KEYS += [f"arrow_{way}" for way in ("left", "right", "up", "down")]
CHORDS = [("control", key) for key in (*"zzzyyfds", "tab")] + [("shift", "arrow_up")]
TEXTS = ["", " ", "0", "7", "-3", "2:00", "1e999", "nan", "6'6\"", "#f80", "none", "a: [b", "é中"]
TEXTS += ["Map 2", "50%s ##x", "x" * 300]
_DEEDS = {"click": 10, "key": 7, "chord": 2, "drag": 6, "type": 2, "wheel": 1, "twice": 1}


def fence_in(monkeypatch):
    """No file browser, so he stays in his own folder; and no matches, which take long."""
    monkeypatch.setattr(filing, "choose", lambda *_: None)
    monkeypatch.setattr(Tryouts, "_after", lambda *_: None)
    monkeypatch.setattr(Exit, "watch", lambda *_: None)


class Monkey:
    def __init__(self, coach, seed):
        self.coach, self.luck, self.diary = coach, Random(seed), []
        self._now = 0.0
        coach.studio.clock = lambda: self._now

    def visits(self, document, deeds, tabs=None):
        """So many on each tab. Then undo must lead back to the start, and redo to the end."""
        studio, start = self.coach.studio, document.version
        untouched = deepcopy(start)
        studio.dialog = None
        self.coach.works_on(document)
        for tab in (*TABS[1:], TABS[0]):  # Files is last, since it can close the document
            for deed in range(deeds if tab.name in (tabs or [tab.name]) else 0):
                is_lost = studio.tab != tab.name and self.luck.random() < 0.4
                if (deed == 0 or is_lost) and not self._go_to(tab):
                    break
                self._act()
        self.coach.press("escape")
        document.settle()
        end, steps = document.version, 0
        while document.can_undo:
            document.undo()
            steps += 1
        self.coach.wait(1)
        assert start == untouched, "an edit changed a tree in place"
        assert not document.version.differs_from(start), "undo did not lead back"
        for _ in range(steps):
            document.redo()
        assert not document.version.differs_from(end), "redo did not lead on"
        return steps

    def _go_to(self, tab):
        studio, pick = self.coach.studio, self.luck.choice
        if not studio.has_document:
            return False
        maps, steps = list(studio.document.maps), range(len(studio.document.transitions))
        if maps and tab.name == "Map":
            studio.select(map=pick(maps))
        elif steps and tab.name == "Transition":
            studio.select(transition=pick(steps))
        if tab.shows(studio):
            studio.tab, studio.dialog = tab.name, None
            self.coach.wait(1)
        return tab.shows(studio)

    def _act(self):
        (deed,) = self.luck.choices(list(_DEEDS), _DEEDS.values())
        self._now += self.luck.choice([0.05, 0.5, 2])
        self.diary.append([self.coach.studio.tab, deed])
        getattr(self, f"_{deed}")()

    def _pick(self, choices):
        self.diary[-1].append(choice := self.luck.choice(choices))
        return choice

    def _point(self, anywhere=0.15):
        coach, luck = self.coach, self.luck
        keys = [key for key in coach.ui.places if not key.startswith("tab: ")]
        if not keys or luck.random() < anywhere:
            coach.at = tuple(luck.uniform(-0.02, 1.02) * pixels for pixels in coach.base.win.size)
            self.diary[-1].append(coach.at)
            coach.wait(1)
        else:
            coach.point_at(self._pick(keys), luck.choice([0.5, 0.5, 0.05, 0.95]))

    def _tap(self, *keys):
        for event, order in ((DOWN, keys), (UP, keys[::-1])):
            for key in order:
                self.coach.send(event, key)

    def _click(self):
        self._point()
        self._tap("mouse1")

    def _twice(self):
        self._click()
        self._tap("mouse1")

    def _key(self):
        self._tap(self._pick(KEYS))

    def _chord(self):
        self._tap(*self._pick(CHORDS))

    def _wheel(self):
        self._point(0.5)
        for key in [self._pick(["wheel_up", "wheel_down"])] * 3:
            self.coach.send(DOWN, key)

    def _type(self):
        self._click()
        self.coach.wait(1)
        if self.luck.random() < 0.7:
            self._tap("control", "a")
        self.coach.write(self._pick(TEXTS))
        self._tap(self._pick(["enter", "enter", "tab", "escape"]))

    def _drag(self):
        """Now and then with a key pressed on the way."""
        self._point()
        self.coach.send(DOWN, button := self._pick(["mouse1"] * 5 + ["mouse3"]))
        for _ in range(2):
            self._now += self.luck.choice([0.1, 1])
            self._point(0.6)
            if self.luck.random() < 0.2:
                self.luck.choice([self._key, self._key, self._chord])()
        self.coach.send(UP, button)
