"""An actor or a prop as one piece of cut paper, ready to be laid on the scene."""

from dataclasses import dataclass, replace

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.figures import Puppet, posed
from pipelines.models.backends.storyboard.figures.drawing import standing
from pipelines.models.backends.storyboard.pen import above, bounds, cut_out, paint, put
from pipelines.models.backends.storyboard.props import Prop, drawn, own_art, prop_called
from pipelines.models.backends.storyboard.scenery import Scene
from pipelines.models.backends.storyboard.troupe import Actor
from pipelines.pictures.box import Box, Point

_EDGE = 2.4
_BIGGEST_PET = 270
_RIPPLE = "e4f4fc:2.4 M-54 0q9 5 18 0q9 5 18 0q9 5 18 0q9 5 18 0q9 5 18 0q9 5 18 0"
_BUBBLE = (
    "white o 0 0 80 62; white o -56 -26 38 34; white o 0 -48 44 34; white o 56 -26 38 34; white o 60 24 38 34;"
    " white o 2 46 44 32; white o -50 26 36 32; white o -80 72 11 10; white o -98 90 6 6"
)
_POOL = "8fd0ee o 0 0 100 15; 62b4e0 o 0 1 90 11; white@.6:1.5 M-72 2q8 3 16 0M48 5q8 3 16 0"


@dataclass(frozen=True)
class Piece:
    """In pixels, facing right, with the ground or the water line at y = 0."""

    svg: str
    box: Box
    face: Box | None = None
    # `land`, `air` or `water`: where it wants to be. One in a `pool` or a `bed` is there already.
    element: str = "land"
    moving: bool = False
    fleeing: bool = False
    # Only a person looks right when cut off at the waist.
    human: bool = False
    at: Point = (0, 0)
    scale: float = 1
    flipped: bool = False

    def laid(self) -> str:
        return put(self.svg, self.at, (-self.scale if self.flipped else self.scale, self.scale))

    def covers(self, part: Box | None = None) -> Box:
        """Where it is in the picture, or a part of it."""
        left, top, right, bottom = (edge * self.scale for edge in part or self.box)
        left, right = (-right, -left) if self.flipped else (left, right)
        return Box(self.at[0] + left, self.at[1] + top, self.at[0] + right, self.at[1] + bottom)


def prop_piece(prop: Prop) -> Piece:
    svg, box = drawn(prop, prop.size)
    # The edge is in the art's own units, of which Twemoji has 36 and ours 100.
    units = 100 if prop.art in asset("storyboard/props.yaml")["art"] else 36
    return Piece(
        cut_out(svg, _EDGE * units / prop.size), box, element="air" if prop.where == "sky" else "land"
    )


def actor_piece(actor: Actor, scene: Scene) -> Piece:
    like, pose, medium = actor.likeness, actor.pose, scene.medium
    if medium == "surface" and like.lives == "land" and pose not in ("swim", "fly"):
        pose, actor = "ride", replace(actor, mount=prop_called("boat"))
    pose = "swim" if medium == "underwater" and pose in ("stand", "talk", "walk", "run", "fly") else pose
    own = actor.drawing and standing(actor.drawing, pose, actor.emotion)
    puppet, scale = (
        (own, max(like.size, 260) / 120) if own else posed(like, pose, actor.emotion, bool(actor.held))
    )
    swims = like.lives == "water" or pose == "swim"
    svg, box = cut_out(puppet.svg, _EDGE / scale), bounds(puppet.svg)
    pet = scene.indoors and like.lives == "water" and box.width * scale < _BIGGEST_PET
    drop = 0.0
    if swims and not pet and medium != "underwater":
        drop = max(puppet.face.bottom - 6, puppet.waterline) if like.lives == "water" else puppet.waterline
        ripple = put(paint(_RIPPLE, {}), (box.middle[0], drop), (box.width / 100, 1))
        svg, box = above(svg, drop) + ripple, box._replace(bottom=drop)
    if actor.mount:
        svg, box, drop = _mounted(svg, box, puppet, actor.mount)
        swims = asset("storyboard/props.yaml")["rideable"][actor.mount.noun] == "hull"
    piece = Piece(
        put(svg, (0, -drop * scale), scale),
        _scaled(box, scale, drop),
        _scaled(puppet.face, scale, drop),
        "water" if swims else "air" if pose == "fly" else "land",
        pose in ("walk", "run", "fly", "carry", "ride", "swim"),
        actor.fleeing,
        like.human,
    )
    hand = (puppet.hand[0] * scale, (puppet.hand[1] - drop) * scale)
    for number, prop in enumerate(actor.held if pose != "sleep" else ()):
        piece = _holding(piece, prop, (hand[0] + 22 * number, hand[1] + 14 * number), like.size)
    piece = _thinking(piece, actor.thought) if actor.thought else piece
    dry = medium in ("land", "air") and "water" not in scene.spots
    return _in_bowl(piece) if pet else _in_pool(piece) if swims and dry else piece


def _scaled(box: Box, scale: float, drop: float) -> Box:
    return Box(box.left * scale, (box.top - drop) * scale, box.right * scale, (box.bottom - drop) * scale)


def _mounted(svg: str, box: Box, rider: Puppet, mount: Prop) -> tuple[str, Box, float]:
    """And how far below the rider's own feet the ground then is."""
    art = asset("storyboard/props.yaml")["rideable"][mount.noun]
    if art == "hull":
        keel, scale = rider.waterline + 40, 1.7
        svg = above(svg, keel - 8) + put(cut_out(own_art(art, mount.colour), 0.5), (0, keel), scale)
    else:
        keel, scale = 10, max(0.8, -rider.waterline / 68)
        svg = put(cut_out(own_art(art, mount.colour), 0.7), (14 * scale, keel), scale) + svg
    return svg, Box(min(box.left, -52 * scale), box.top, max(box.right, 64 * scale), keel), keel


def _holding(piece: Piece, prop: Prop, hand: Point, stature: float) -> Piece:
    thing, scale = prop_piece(prop), min(0.85, 0.3 + stature / 600)
    x, y, string = hand[0] + 12, hand[1] + thing.box.height * scale * 0.45, ""
    if prop.noun in ("kite", "balloon"):
        x, y = hand[0] + 85, piece.box.top + 10
        string = paint(
            f"white:2 M{hand[0]:.0f} {hand[1]:.0f}Q{x - 20:.0f} {hand[1] - 30:.0f} {x:.0f} {y - 20:.0f}", {}
        )
    elif prop.noun in ("bucket", "basket", "bag", "suitcase", "lantern"):
        y = hand[1] + thing.box.height * scale * 0.92
    held = replace(thing, at=(x, min(y, 0)), scale=scale)
    reach, box = held.covers(), piece.box
    box = Box(box.left, min(box.top, reach.top), max(box.right, reach.right), box.bottom)
    return replace(piece, svg=piece.svg + string + held.laid(), box=box)


def _thinking(piece: Piece, prop: Prop) -> Piece:
    face, box = piece.face or piece.box, piece.box
    x, y = face.right + 105, face.top - 20
    thing, reach = drawn(prop, 100)
    bubble = put(paint(_BUBBLE, {}) + put(thing, (0, reach.height / 2)), (x, y))
    box = Box(box.left, min(box.top, y - 84), max(box.right, x + 100), box.bottom)
    return replace(piece, svg=piece.svg + bubble, box=box)


def _in_bowl(piece: Piece) -> Piece:
    size = piece.box.width * 0.95
    fish = put(piece.svg, (-piece.box.middle[0] * 0.75, -size * 0.18), 0.75)
    bowl = Box(-size * 0.55, -size, size * 0.55, 0)
    return replace(
        piece, svg=put(own_art("bowl"), (0, 0), size / 92) + fish, box=bowl, face=bowl, element="land"
    )


def _in_pool(piece: Piece) -> Piece:
    """With water of its own, in a place that has none."""
    box = piece.box
    half = box.width * 0.5 + 45
    svg = put(paint(_POOL, {}), (box.middle[0], -4), (half / 100, 1.9)) + piece.svg
    return replace(
        piece, svg=svg, box=Box(box.middle[0] - half, box.top, box.middle[0] + half, 22), element="pool"
    )
