"""A defence table in a workbook, laid out as in Otranto's figure 6.7."""

import csv

from openpyxl import Workbook

from strategies.defence_words import DIRECTIONS, GAZES, TARGETS

LEGENDS = [
    ["Header", "Explanation", None, "Possible Directions", "Explanation"],
    ["Ball Area", "Position of the ball holder", None, "cover basket", "Between target and basket"],
    ["Side", "Target on same or opposite side of ball", None, "cover ball", "Between the two"],
    ["Distance", "Distance from target for marker", None, "..."],
    [],
    ["Possible Target Areas", "Explanation", None, "Possible Distances", "Explanation"],
    ["TK", "Top Key", None, "med (1m)", "Medium mark dist. cover pass/shoot. 1m"],
    ["BALL", "Target is ball holder", None, "look target", "Look at own target"],
]
HEADER = ["Ball Area", "Target Area", "Side", "Direction", "Distance", "Gaze", "Shade", "Note"]
DISTANCES = {"0": "none (0m)", "0.5": "min (0.5m)", "1": "med (1m)", "2": "large (2m)"}


def his_word(vocabulary, word):
    return vocabulary.spellings[vocabulary.meaning(word)][-1]


def workbook_of(text):
    """`text` is a CSV table with the bundled one's columns."""
    book = Workbook()
    for row in (*LEGENDS, HEADER):
        book.active.append(row)
    for ball, target, side, direction, distance, gaze, shade, note in csv.reader(
        text.splitlines()[2:]
    ):
        areas = [his_word(TARGETS, area).upper() for area in (ball, target)]
        where = [his_word(DIRECTIONS, direction), DISTANCES.get(distance, float(distance))]
        side = "-" if side == "any" else side.upper()
        book.active.append([*areas, side, *where, his_word(GAZES, gaze), float(shade), note])
    return book
