"""Lays the cast and the props out in a scene."""

from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.cutouts import HEIGHT, WIDTH, render
from pipelines.models.backends.storyboard.pen import paint, put
from pipelines.models.backends.storyboard.pieces import Piece, actor_piece, prop_piece
from pipelines.models.backends.storyboard.props import Prop
from pipelines.models.backends.storyboard.scenery import Scene
from pipelines.models.backends.storyboard.troupe import Actor, Troupe

_GAP = 26
_TOP = 40
_AMONG = 180
# Under the roof of a car.
_HEADROOM = 370
# The tallest on the stage is enlarged towards this, so that a story of ants fills its pages.
_STATURE = 310
# Those of a crowd, beside the leads.
_FURTHER = 0.86
# How much of one in a crowd may be behind the next.
_OVERLAP = 0.3


def arrange(troupe: Troupe, scene: Scene, chance: Random) -> list[Piece]:
    """From the back to the front."""
    grow = min(
        1.6, max(1, _STATURE / max((a.likeness.size for a in troupe.leads + troupe.crowd), default=200))
    )
    leads, crowd = (
        [actor_piece(actor, scene) for actor in actors] for actors in (troupe.leads, troupe.crowd)
    )
    props = [prop for prop in troupe.props if _belongs(prop, scene)]
    small, large, sky = (
        [prop_piece(p) for p in props if p.where == where] for where in ("small", "large", "sky")
    )
    # A fire or a chair is among the figures, and not behind them.
    among = [piece for piece in large if max(piece.box.height, piece.box.width) < _AMONG]
    large = [piece for piece in large if piece not in among]
    sill = sill_of(scene.front, scene.near)
    if sill:
        large, grow = [], min(grow, _HEADROOM / max((piece.box.height for piece in leads), default=1))
    abed, leads = _abed(leads, troupe.leads, scene)
    water = scene.spots.get("water")
    swimmers = [piece for piece in (*leads, *crowd) if water and piece.element == "water"]
    leads, crowd = ([piece for piece in pieces if piece not in swimmers] for pieces in (leads, crowd))
    if not leads and not abed and len(crowd) <= 5:
        leads, crowd = crowd, []
    flock, crowd = [p for p in crowd if p.element == "air"], [p for p in crowd if p.element != "air"]
    table = None if any(piece.moving for piece in leads) else scene.spots.get("table")
    on_table = _row(small, table.left, table.right, table.y, 0.8, chance) if table else []
    small = (among if on_table else among + small)[:5]

    hugging = any(actor.pose == "hug" for actor in troupe.leads) and len(leads) > 1
    gap = -50 if hugging and all(piece.human for piece in leads) else -4 if hugging else -30 if sill else _GAP
    row = [*leads, *small] if hugging else [*leads[:1], *small, *leads[1:]]
    # A crowd, a house or a bed has one side of the picture, and the leads have the other.
    aside = max(_width(crowd) * grow * 0.4, _width(large[:2] + abed + swimmers) * 0.75)
    share = max(0.42, _width(row) * grow / (_width(row) * grow + aside)) if row else 0
    split = scene.left + (scene.right - scene.left) * share
    front = _row(row, scene.left - 30, split + 30, scene.near - 14, grow, chance, gap)
    front = _facing(front, chance.random() < 0.7 or share < 1)
    scale = min((piece.scale for piece in front if piece.face), default=grow) * _FURTHER
    back = _crowd(crowd, split + 10 if row else scene.left, scene.right + 60, scene, scale, chance)
    behind = _row(large[:2], split - 90, scene.right + 70, scene.far + 4, 0.95, chance, 10)
    if water:
        bank = min(max(split, water.left), water.right - 320)
        behind += _facing(
            _row(swimmers[:5], bank, water.right + 30, water.y + 8, grow * 0.9, chance, 10), True
        )
    aloft = _row(flock[:5] + sky, 120, WIDTH - 120, 270, min(0.9, scale * 0.85), chance, 50)
    aloft = [replace(p, at=(p.at[0], p.at[1] - chance.uniform(0, 70))) if p.face else p for p in aloft]

    mirrored = abed[0].at[0] < WIDTH / 2 if abed else chance.random() < 0.35
    standing = [_mirrored(piece, scene) if mirrored else piece for piece in (*behind, *back, *front)]
    standing = [_over(_in_element(piece, scene, chance), sill) for piece in standing]
    return [*aloft, *standing[: len(behind)], *abed, *on_table, *standing[len(behind) :]]


def shadows(pieces: list[Piece], scene: Scene) -> str:
    grounded = [
        p for p in pieces if p.element == "land" and scene.medium == "land" and p.at[1] >= scene.far - 10
    ]
    shadow = paint("ink@.16 o 0 0 46 11", {})
    return "".join(
        put(shadow, (p.covers().middle[0], p.at[1]), (p.covers().width / 100, 1)) for p in grounded
    )


@lru_cache(maxsize=16)
def sill_of(front: str, near: float) -> float | None:
    """How high the side of a car or a boat comes, if the figures stand behind one."""
    covered = (
        np.asarray(render(put(front, (0, 0), 1 / 8), WIDTH // 8, HEIGHT // 8).convert("RGBA"))[..., 3] > 200
    )
    column = covered[: int(near - 20) // 8, WIDTH // 16 - 8 : WIDTH // 16 + 8].mean(axis=1) > 0.7
    return float(np.flatnonzero(~column).max(initial=0) * 8) if column[-1] else None


def _over(piece: Piece, sill: float | None) -> Piece:
    """Raised, as on a seat, until most of it shows. A fish goes over the side."""
    if sill and piece.element == "pool":
        return replace(piece, at=(piece.at[0], HEIGHT - 28))
    if sill is None or piece.element != "land":
        return piece
    box = piece.covers()
    shown = max(
        box.bottom - box.height * (0.42 if piece.human else 0.25),
        piece.covers(piece.face).bottom if piece.face else 0,
    )
    return replace(piece, at=(piece.at[0], piece.at[1] - max(0, shown - sill)))


def _belongs(prop: Prop, scene: Scene) -> bool:
    """There is no house in a house, and no need of a tree in a wood."""
    outdoor = prop.noun in asset("storyboard/props.yaml")["outdoors"].split()
    return not (scene.indoors and outdoor) and (prop.noun not in scene.shows or bool(prop.colour))


def _width(pieces: list[Piece]) -> float:
    return sum(piece.box.width + _GAP for piece in pieces)


def _abed(pieces: list[Piece], actors: list[Actor], scene: Scene) -> tuple[list[Piece], list[Piece]]:
    """The first sleeper, in the bed if there is one, and everyone else."""
    bed = scene.spots.get("bed")
    sleeper = next((at for at, actor in enumerate(actors) if actor.pose == "sleep"), None)
    if not bed or sleeper is None:
        return [], pieces
    piece = pieces[sleeper]
    scale = min(1.1, (bed.right - bed.left) / piece.box.width)
    at = (bed.right - 10 + piece.box.left * scale, bed.y + 6)
    return [replace(piece, at=at, scale=scale, element="bed", flipped=True)], pieces[:sleeper] + pieces[
        sleeper + 1 :
    ]


def _row(
    pieces: list[Piece], left: float, right: float, y: float, scale: float, chance: Random, gap: float = _GAP
) -> list[Piece]:
    """Side by side, shrunk to fit."""
    if not pieces:
        return []
    widths, gaps = sum(piece.box.width for piece in pieces), len(pieces) - 1
    tallest = max(-piece.box.top for piece in pieces)
    scale = min(scale, (right - left) / max(widths + gap * gaps, widths / 2), (y - _TOP) / tallest)
    slack = right - left - widths * scale
    between = min(slack / max(1, gaps), gap * scale * (chance.uniform(1, 3) if gap > 0 else 1))
    x = left + (slack - between * gaps) * chance.uniform(0.25, 0.75)
    placed = []
    for number, piece in enumerate(pieces):
        # They stand a little before and behind each other.
        stagger = (12 if number % 2 else -6) if piece.face and gaps else 0
        placed.append(replace(piece, at=(x - piece.box.left * scale, y + stagger), scale=scale))
        x += piece.box.width * scale + between
    return placed


def _crowd(
    pieces: list[Piece], left: float, right: float, scene: Scene, scale: float, chance: Random
) -> list[Piece]:
    """In one rank or two, turned to the leads. Those whom there is no room for are left out, and none is shrunk much."""
    room, ranks = (right - left) / (scale * 0.8), list[list[Piece]]([[], []])
    for piece in pieces:
        fitting = (
            rank
            for rank in ranks
            if not rank or sum(p.box.width for p in (*rank, piece)) * (1 - _OVERLAP) < room
        )
        next(fitting, []).append(piece)
    ranks.sort(key=lambda rank: -max((piece.box.height for piece in rank), default=0))
    scale = min(scale, (right - left) / max(1, *(_width(rank) * (1 - _OVERLAP) for rank in ranks)))
    placed = []
    for rank, y, inset in zip(ranks, (scene.far + 6, scene.near - 6), (0, 40), strict=True):
        gap = -_OVERLAP * min((piece.box.width for piece in rank), default=0)
        roomy = _width(rank) * scale < right - left
        placed += _row(
            rank, left + inset, right, y if ranks[1] else y + 30, scale, chance, 8 if roomy else gap
        )
    faced = [piece if piece.moving else _turned(piece) for piece in placed]
    # A face lies over its neighbour's tail, and not under it.
    return sorted(faced, key=lambda p: (p.at[1] > scene.near - 25, p.at[0] if p.flipped else -p.at[0]))


def _facing(row: list[Piece], towards_right: bool) -> list[Piece]:
    """Those on the move go one way, and one who runs from the others leaves them. The rest turn to each other."""
    actors = [piece for piece in row if piece.face]
    if len(actors) < 2 or all(piece.moving for piece in actors):
        return [
            _turned(piece) if len(row) == 1 and piece.face and not towards_right else piece for piece in row
        ]
    middle = (actors[0].at[0] + actors[-1].at[0]) / 2
    return [_turned(p) if p.face and (p.at[0] > middle) != p.fleeing else p for p in row]


def _turned(piece: Piece) -> Piece:
    return replace(piece, flipped=True, at=(piece.at[0] + 2 * piece.box.middle[0] * piece.scale, piece.at[1]))


def _mirrored(piece: Piece, scene: Scene) -> Piece:
    at = (scene.left + scene.right - piece.at[0], piece.at[1])
    return replace(piece, at=at, flipped=bool(piece.face) and not piece.flipped)


def _in_element(piece: Piece, scene: Scene, chance: Random) -> Piece:
    """Fliers go up into the air, and in deep water so do swimmers. Nobody is off the page."""
    box, y = piece.covers(), piece.at[1]
    afloat = scene.medium == "air" or (scene.medium == "underwater" and piece.element == "water")
    if piece.element == "air" or afloat:
        y = max(_TOP + y - box.top, min(y - 90, chance.uniform(230, 500 if afloat else 400) + box.height / 2))
    nudge = max(0, 8 - box.left) or min(0, WIDTH - 8 - box.right)
    return replace(piece, at=(piece.at[0] + nudge, y))
