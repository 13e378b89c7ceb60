"""Chooses how near a page is seen from."""

from random import Random

from pipelines.models.backends.storyboard.cutouts import HEIGHT, WIDTH
from pipelines.models.backends.storyboard.pieces import Piece
from pipelines.models.backends.storyboard.troupe import Troupe
from pipelines.pictures.box import Box

# Nearer than this, too little of the place is left to tell where it is.
_NEAREST = {"wide": 1.0, "middle": 1.25, "close": 1.65}
_MARGIN = 44
_BED = 120
_STILL = ("stand", "talk", "cry", "think", "hug", "sing", "eat", "read", "sleep", "wave")


def shot_for(troupe: Troupe, chance: Random) -> str:
    """Feelings and talk are seen from close by, and crowds and journeys from afar."""
    leads = troupe.leads
    if not leads or troupe.crowd or len(leads) > 3:
        return "wide"
    if len(leads) > 2 or any(actor.pose not in _STILL for actor in leads):
        return chance.choice(("wide", "middle"))
    felt = any(actor.emotion != "neutral" or actor.pose != "stand" for actor in leads)
    return chance.choice(("close", "close", "middle", "wide") if felt else ("wide", "middle"))


def frame(pieces: list[Piece], shot: str) -> Box:
    """The part of the scene to show. It has every face and every prop whole."""
    wanted = []
    for piece in pieces:
        box = piece.covers()
        if shot == "close" and piece.face and piece.human:
            face = piece.covers(piece.face)
            box = box._replace(bottom=min(box.bottom, face.bottom + face.height * 1.2))
        wanted.append(box._replace(bottom=box.bottom + _BED) if piece.element == "bed" else box)
    if not wanted:
        return Box(0, 0, WIDTH, HEIGHT)
    lefts, tops, rights, bottoms = zip(*wanted, strict=True)
    whole = Box(min(lefts) - _MARGIN, min(tops) - _MARGIN, max(rights) + _MARGIN, max(bottoms) + _MARGIN / 2)
    zoom = max(1, min(_NEAREST[shot], WIDTH / whole.width, HEIGHT / whole.height))
    width, height = WIDTH / zoom, HEIGHT / zoom
    left = min(max(whole.middle[0] - width / 2, 0), WIDTH - width)
    # Spare room goes overhead, where the place is.
    top = min(max(whole.bottom - height, 0), HEIGHT - height)
    return Box(left, top, left + width, top + height)
