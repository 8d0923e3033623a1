"""Small strategies to draw on."""

from tools.designer.model.document import Document
from tools.designer.model.tree import as_read

FIVE_OUT = {1: 5 + 0j, 2: 7 - 5j, 3: 7 + 5j, 4: 13 - 7j, 5: 9 + 2j}
CORNER = {4: 40 - 7j, 9: 40 + 0j, 11: 52 + 33.5j}


def picture(places, ball=1, **keys):
    roles = {role: {"at": at} for role, at in places.items()}
    return {"reward": 0.4, "ball": ball, "roles": roles, **keys}


def sketch(*links, sport="basketball", **maps):
    """Each link is two maps' names. A map that is not given is the same five out."""
    links = links or ("AB",)
    drawn = {name: maps.get(name) or picture(FIVE_OUT) for link in links for name in link}
    steps = [{"from": origin, "to": to, "risk": 0.1} for origin, to in links]
    data = {"format": 1, "sport": sport, "name": "Sketch", "maps": drawn, "transitions": steps}
    return Document(as_read(data))


def corner():
    return sketch(sport="soccer", A=picture(CORNER, 11, restart="corner"), B=picture(CORNER, 11))
