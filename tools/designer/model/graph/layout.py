"""A layered layout, after Sugiyama: plays run from left to right, and cross as little as may be.

Maps are known by number. A place is x + iy, with y downwards, and a unit is about a map's height.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

Link = tuple[int, int]
Layers = list[list[int]]
Neighbours = dict[int, list[int]]

NODE = 1.5 + 1.2j  # the width and height of a map
WIDEST_NAME = 2.4  # from afar, a name overhangs its map
PITCH = 3.3 + 1.4j  # from one map to the next
_LANE = 0.5  # the height that is kept free for an arrow that passes a layer
_LONGEST_LANE = 4  # layers
_DEEPEST = 12  # layers
_NARROWEST = 0.7  # the width of a group, to its height
_FOR_CROSSINGS = 1.4  # more room between layers where arrows cross, for their labels
_SWEEPS = 8
_BETWEEN_GROUPS = 1.0 + 0.4j
_SCREEN_SHAPE = 1.7  # width to height


@lru_cache(16)
def layered(count: int, links: tuple[Link, ...]) -> tuple[complex, ...]:
    """The middle of each map."""
    blocks = [
        _laid_out(group, [link for link in links if link[0] in group and link[0] != link[1]])
        for group in groups(count, links)
    ]
    places = _packed(blocks)
    return tuple(complex(round(places[n].real, 2), round(places[n].imag, 2)) for n in range(count))


def groups(count: int, links: Sequence[Link]) -> list[set[int]]:
    """Of maps that are joined, whichever way."""
    group_of = {node: {node} for node in range(count)}
    for origin, destination in links:
        if group_of[origin] is not group_of[destination]:
            joined = group_of[origin] | group_of[destination]
            group_of |= dict.fromkeys(joined, joined)
    return list({id(group): group for group in group_of.values()}.values())


def _laid_out(group: set[int], links: list[Link]) -> dict[int, complex]:
    order, forward = _without_cycles(sorted(group), links)
    depths = _depths(order, forward)
    if max(depths.values()) > _DEEPEST:
        depths = _fewest_steps(order, forward)
        forward = sorted({_shallow_first(link, depths) for link in forward})
    before, after = _neighbours(list(_through_lanes(forward, depths)))
    layers: Layers = [[] for _ in range(max(depths.values()) + 1)]
    for node, depth in depths.items():
        layers[depth].append(node)
    layers = _untangled(layers, before, after)
    heights = _heights(layers, before, after)
    top, bottom = min(heights[node] for node in group), max(heights[node] for node in group)
    pitch = max(PITCH.real, _NARROWEST * (bottom - top) / len(layers))  # or arrows would be steep
    gaps = (pitch + _FOR_CROSSINGS * bool(_crossings(list(two), after)) for two in pairwise(layers))
    lefts = [0.0, *accumulate(gaps)]
    return {node: complex(lefts[depths[node]], heights[node] - top) for node in group}


def _neighbours(links: Sequence[Link]) -> tuple[Neighbours, Neighbours]:
    before, after = defaultdict(list), defaultdict(list)
    for origin, destination in links:
        before[destination].append(origin)
        after[origin].append(destination)
    return before, after


def _without_cycles(nodes: list[int], links: list[Link]) -> tuple[list[int], list[Link]]:
    """An order of the maps, and the links turned so that they all run forward in it."""
    (before, after), seen, finished = _neighbours(links), set(), []

    def visit(node: int) -> None:
        if node not in seen:
            seen.add(node)
            for following in after[node]:
                visit(following)
            finished.append(node)

    for node in sorted(nodes, key=lambda node: bool(before[node])):
        visit(node)
    rank = {node: -at for at, node in enumerate(finished)}
    return finished[::-1], sorted({_shallow_first(link, rank) for link in links})


def _depths(order: list[int], links: list[Link]) -> dict[int, int]:
    (before, after), depths = _neighbours(links), dict.fromkeys(sorted(order), 0)
    for node in order:
        depths[node] = max((depths[other] + 1 for other in before[node]), default=0)
    for node in reversed(order):  # a map moves up to what follows it, if that shortens arrows
        if len(after[node]) > len(before[node]):
            depths[node] = min(depths[other] for other in after[node]) - 1
    return depths


def _fewest_steps(order: list[int], links: list[Link]) -> dict[int, int]:
    """Depths for a web, which would be strung out if every arrow had to point to the right."""
    (before, _), depths = _neighbours(links), dict.fromkeys(sorted(order), 0)
    for node in order:
        depths[node] = min((depths[other] + 1 for other in before[node]), default=0)
    return depths


def _shallow_first(link: Link, depths: dict[int, int]) -> Link:
    return link if depths[link[0]] < depths[link[1]] else (link[1], link[0])


def _through_lanes(links: list[Link], depths: dict[int, int]) -> Iterator[Link]:
    """Links of one layer each. Lanes are added to `depths`, with numbers below 0."""
    for origin, destination in links:
        passed = range(depths[origin] + 1, depths[destination])
        if depths[origin] < depths[destination] and len(passed) <= _LONGEST_LANE:
            lanes = {-len(depths) - at: depth for at, depth in enumerate(passed)}
            depths |= lanes
            yield from pairwise([origin, *lanes, destination])


def _untangled(layers: Layers, before: Neighbours, after: Neighbours) -> Layers:
    """Each layer is sorted by where its neighbours are, to and fro, and the best try is kept."""
    tries = []
    for sweep in range(_SWEEPS):
        way, near = (-1, after) if sweep % 2 else (1, before)
        layers = [list(layer) for layer in layers]
        for fixed, layer in pairwise(layers[::way]):
            rank = {node: at for at, node in enumerate(fixed)}
            linked = [node for node in layer if near[node]]
            moved = iter(sorted(linked, key=lambda node: _mean([rank[n] for n in near[node]])))
            layer[:] = [next(moved) if near[node] else node for node in layer]
        tries.append(layers)
    return min(tries, key=lambda tried: _crossings(tried, after))


def _crossings(layers: Layers, after: Neighbours) -> int:
    count = 0
    for left, right in pairwise(layers):
        rank = {node: at for at, node in enumerate(right)}
        ends = np.array(
            [end for node in left for end in sorted(map(rank.__getitem__, after[node]))]
        )
        count += int(np.triu(ends[:, None] > ends).sum())
    return count


def _heights(layers: Layers, before: Neighbours, after: Neighbours) -> dict[int, float]:
    """Each map is drawn towards its neighbours, as far as the others in its layer allow."""
    heights = {n: y for layer in layers for n, y in zip(layer, _stacked(layer), strict=True)}
    for sweep in range(_SWEEPS):
        way, near = (-1, after) if sweep % 2 else (1, before)
        for layer in layers[::way]:
            least = np.array(_stacked(layer))
            wanted = [_mean([heights[n] for n in near[node] or [node]]) for node in layer] - least
            down, up = np.maximum.accumulate(wanted), np.minimum.accumulate(wanted[::-1])[::-1]
            heights |= zip(layer, (least + (down + up) / 2).tolist(), strict=True)
    return heights


def _stacked(layer: list[int]) -> list[float]:
    sizes = [PITCH.imag if node >= 0 else _LANE for node in layer]
    return [end - size / 2 for end, size in zip(accumulate(sizes), sizes, strict=True)]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _packed(blocks: list[dict[int, complex]]) -> dict[int, complex]:
    """In columns, of whatever height shows them largest on a screen."""
    sizes = [
        complex(max(p.real for p in block.values()), max(p.imag for p in block.values()))
        + NODE
        + _BETWEEN_GROUPS
        for block in blocks
    ]
    corners, _ = min(
        (_in_columns(sizes, height) for height in accumulate(size.imag for size in sizes)),
        key=lambda packing: max(packing[1].real / _SCREEN_SHAPE, packing[1].imag),
        default=([], 0j),
    )
    return {n: at + p for block, at in zip(blocks, corners, strict=True) for n, p in block.items()}


def _in_columns(sizes: list[complex], height: float) -> tuple[list[complex], complex]:
    """The corner of each block, and the size of them all."""
    corners, at, right, bottom = [], 0j, 0.0, 0.0
    for size in sizes:
        if at.imag and at.imag + size.imag > height:
            at = complex(right)
        corners.append(at)
        right, bottom = max(right, (at + size).real), max(bottom, (at + size).imag)
        at += 1j * size.imag
    return corners, complex(right, bottom)
