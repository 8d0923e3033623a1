"""The widgets on a page of their own, by mouse and by keyboard."""

from types import SimpleNamespace

import pytest

from game.overlays.theme import GOLD
from game.stage.display import read_pixels
from game.widgets.controls import button, dropdown, switch
from game.widgets.fields import slider, text_field
from game.widgets.layout import Stack
from game.widgets.look import BODY


@pytest.fixture
def page(hand):
    """A column of controls, and beside it a long list whose rows do not line up with them."""
    page = SimpleNamespace(on=False, share=0.5, text="", choice=0, pressed=None)

    def draw():
        with hand.surface.frame(1.0, first="Switch") as ui:
            left, right = Stack(ui.bounds.inset(20)).beside(2, 20)
            page.on = switch(ui, left.take(), "Switch", page.on)
            page.share = slider(ui, left.take(), "Slider", page.share)
            page.text = text_field(ui, left.take(), "field", page.text).text
            labels = {number: f"No. {number}" for number in range(40)}
            page.choice = dropdown(ui, left.take(), "list", labels, page.choice)
            ui.text(left.take(), "100%s ## sure", BODY)
            with ui.scrolling("rows", right.take(200)) as rows:
                for number in range(20):
                    if button(ui, rows.take(27, 2), f"Row {number}"):
                        page.pressed = number
            button(ui, right.take(), "Foot", lit=True)
        return ui

    hand.draw = draw
    hand.wait()
    return page


def test_the_mouse_works_each_control(hand, page):
    hand.click("Switch", "Row 2", "list", "list: No. 3")
    hand.point_at("Slider", across=0.1)
    hand.press("mouse1")
    assert (page.on, page.pressed, page.choice, page.share) == (True, 2, 3, 0.5)
    hand.point_at("Slider", across=0.95)
    hand.press("mouse1")
    hand.type("field", "Éloi ## 50%")
    assert (page.share, page.text) == (1, "Éloi ## 50%")
    assert hand.sees("100%s ## sure")


def test_the_keyboard_works_each_control(hand, page):
    for key in ("enter", "arrow_down", "arrow_left", "arrow_left", "arrow_down"):
        hand.press(key)
    hand.write("ab")
    for key in ("arrow_left", "backspace", "arrow_down", "enter", "arrow_down", "enter"):
        hand.press(key)
    assert (page.on, page.share, page.text, page.choice) == (True, 0.4, "b", 1)


def test_the_arrows_keep_to_a_column_and_scroll_it(hand, page):
    hand.press("arrow_right")
    visited = []
    for _ in range(21):
        assert hand.ui.focused in hand.ui.places
        visited.append(hand.ui.focused)
        hand.press("arrow_down")
    assert visited == [*(f"Row {number}" for number in range(20)), "Foot"]
    hand.press("arrow_up")
    assert hand.ui.focused == "Row 19"


def test_a_long_list_opens_at_its_choice(hand, page):
    page.choice = 38
    hand.click("list", "list: No. 37")
    assert page.choice == 37


def test_it_is_drawn_until_it_is_hidden(hand, page):
    foot = hand.ui.places["Foot"]
    spot = round(foot.middle[1]), round(foot.x + 20)
    assert tuple(read_pixels(hand.base)[spot]) == GOLD[:3]
    hand.surface.hide()
    assert tuple(read_pixels(hand.base)[spot]) != GOLD[:3]
