"""A strategy as `read_yaml` gives it: dicts, lists and text.

A tree is never changed in place. An edit makes a new one that shares all that it did not touch,
so that a step of undo is cheap, and `is` tells what is unchanged.
"""

from collections.abc import Mapping
from typing import Any

from strategies.problems import Place

Tree = dict[str, Any]
DECIMALS = 2  # a centimetre, or a hundredth of a second


def as_read(value: Any) -> Any:
    """A Python value as it would be read back from a file. A complex number is a place."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, complex):
        return as_read([value.real, value.imag])
    if isinstance(value, Mapping):
        return {str(key): as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    return f"{round(float(value), DECIMALS) + 0.0:.10g}"


def get(tree: Any, place: Place) -> Any:
    """None where there is nothing."""
    for key in place:
        if isinstance(tree, dict):
            tree = tree.get(str(key))
        elif isinstance(tree, list) and isinstance(key, int) and 0 <= key < len(tree):
            tree = tree[key]
        else:
            return None
    return tree


def put(tree: Any, place: Place, value: Any) -> Any:
    """`value` goes in as it is, and None takes away what is there. Missing mappings are made on
    the way, and the place just past a list's end adds to it."""
    if not place:
        return value
    if get(tree, place) == value and value is not None:
        return tree
    key, rest = place[0], place[1:]
    if isinstance(tree, list) and isinstance(key, int):
        item = put(get(tree, (key,)), rest, value)
        return [*tree[:key], *([] if item is None else [item]), *tree[key + 1 :]]
    if value is None and not (isinstance(tree, dict) and str(key) in tree):
        return tree
    pairs = dict(tree) if isinstance(tree, dict) else {}
    pairs[str(key)] = put(pairs.get(str(key)), rest, value)
    if value is None and not rest:
        del pairs[str(key)]
    return pairs


def renamed(pairs: Tree, old: str, new: str) -> Tree:
    """The key keeps its place among the others."""
    return {new if key == old else key: item for key, item in pairs.items()}
