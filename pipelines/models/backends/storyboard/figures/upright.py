"""People, and animals who stand as people do: a jointed paper doll."""

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.figures.likeness import Likeness
from pipelines.models.backends.storyboard.figures.puppet import Puppet, face_at, head, turned
from pipelines.models.backends.storyboard.pen import above, paint, put, through
from pipelines.pictures.box import Point
from story.plan import Emotion

Limb = tuple[Point, Point, Point]
_SEATED_LEGS = (80, 4, 90, 10)
_HOLDING_ARM = (38, 100)
# The height of a wheelchair's seat, or of a saddle.
_SEAT = 34


def upright(likeness: Likeness, pose: str, emotion: Emotion, holding: bool) -> Puppet:
    art, build, palette = asset("storyboard/people.yaml"), likeness.build["upright"], likeness.palette
    if pose == "sleep":
        return _asleep(likeness)
    stance = art["poses"][emotion if pose in ("stand", "talk") and emotion != "neutral" else pose]
    wheeled = "wheelchair" in likeness.parts and pose not in ("swim", "ride")
    caned = {"cane", "white-cane"} & set(likeness.parts) if pose in ("stand", "talk", "walk") else set()
    arm_angles = [*stance["arms"]]
    if caned or (holding and pose not in ("read", "carry", "eat")):
        arm_angles[2:] = (25, 70) if caned else _HOLDING_ARM
    leg_angles = _SEATED_LEGS if wheeled else stance["legs"]
    lean = 0 if wheeled else stance.get("lean", 0) + build.get("stoop", 0)
    wide, torso = build["wide"], build["torso"]
    thick = build.get("limb", wide * 0.56)
    legs = [
        _limb((side * wide * 0.45, 0), leg_angles[at : at + 2], build["legs"])
        for side, at in ((-1, 0), (1, 2))
    ]
    arms = [
        _limb(turned((side * wide * 0.8, 5 - torso), lean), arm_angles[at : at + 2], build["arms"])
        for side, at in ((-1, 0), (1, 2))
    ]
    seat = _SEAT * (build["legs"] + 22) / 72
    hips = (
        seat
        if wheeled
        else max(thick * 0.3, *(leg[2][1] for leg in legs)) + thick / 2 + stance.get("lift", 0)
    )
    garment = likeness.first(art["garments"], {})
    fit, throat = (wide / 15, torso / 40), turned((0, -torso), lean)
    tilt = lean + stance.get("tilt", 0)
    centre = turned((1, -17 * build["head"]), tilt, throat)
    hand = arms[1][2]
    pieces = [
        put(likeness.drawn("tail"), (-wide * 0.8, -6), 0.9),
        put(likeness.drawn("behind"), (0, 0), fit, lean),
        "" if "merfolk" in likeness.parts else "".join(_leg(likeness, leg, thick, garment) for leg in legs),
        put(paint(art["gear"]["merfolk"], palette), (0, 0), (fit[0], hips / 34))
        * ("merfolk" in likeness.parts),
        _skirt(likeness, legs, garment.get("skirt", 0)),
        put(_torso(likeness), (0, 0), fit, lean),
        put(paint(art["gear"]["wheelchair"], palette), (0, 0), seat / _SEAT) * wheeled,
        put(likeness.drawn("throat"), turned((0, 1), lean, throat), min(1.3, wide / 14), lean),
        put(head(likeness, pose, emotion), centre, build["head"], tilt),
        *(_cane(kind, hand, hips) for kind in caned if not wheeled),
        *(_arm(likeness, arm, thick * 0.85, garment.get("sleeve", 0)) for arm in arms),
    ]
    hand = arms[0][2] if caned else hand
    return Puppet(
        put("".join(pieces), (0, -hips)),
        face_at((centre[0], centre[1] - hips), build["head"]),
        (hand[0], hand[1] - hips),
        -hips - torso * 0.45,
    )


def _limb(start: Point, angles: list[float] | tuple[float, ...], length: float) -> Limb:
    joint = turned((0, length / 2), -angles[0], start)
    return start, joint, turned((0, length / 2), -angles[1], joint)


def _part_of(limb: Limb, share: float) -> list[Point]:
    """The first so much of a limb."""
    whole, (start, end), share = (
        (limb[:1], limb[:2], share * 2) if share <= 0.5 else (limb[:2], limb[1:], share * 2 - 1)
    )
    return [*whole, (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)]


def _arm(likeness: Likeness, arm: Limb, thick: float, sleeve: float) -> str:
    x, y = arm[2]
    notation = f"arm:{thick:.1f} {through(*arm)}; arm o {x:.1f} {y:.1f} {thick * 0.66:.1f} {thick * 0.66:.1f}"
    if sleeve:
        notation += f"; sleeve:{thick + 2:.1f} {through(*_part_of(arm, sleeve * 0.8))}"
    return paint(notation, likeness.palette)


def _leg(likeness: Likeness, leg: Limb, thick: float, garment: dict[str, float]) -> str:
    notation = f"limb:{thick:.1f} {through(*leg)}"
    if likeness.human and (not garment.get("bare") or "trousers" in likeness.parts):
        covered = 0.45 if "shorts" in likeness.parts else 0.9
        notation += f"; trousers:{thick + 2.5:.1f} {through(*_part_of(leg, covered))}"
    if "boots" in likeness.parts:
        notation += f"; shoes:{thick + 3:.1f} {through(_part_of(leg, 0.72)[-1], leg[2])}"
    foot = paint(
        f"shoes o {thick * 0.4:.1f} 0 {thick * 0.6 + 3.5:.1f} {thick * 0.3 + 1.8:.1f}", likeness.palette
    )
    return paint(notation, likeness.palette) + put(foot, leg[2], 1, (leg[1][0] - leg[2][0]) * 3)


def _skirt(likeness: Likeness, legs: list[Limb], length: float) -> str:
    if not length:
        return ""
    wide = likeness.build["upright"]["wide"]
    hems = [point for leg in legs for point in _part_of(leg, length)[1:]]
    left, right = min(x for x, _ in hems), max(x for x, _ in hems)
    low = max(2, *(y for _, y in hems))
    outline = through(
        (1 - wide, -6), (wide - 1, -6), (max(right + 11, wide), low), (min(left - 11, -wide), low)
    )
    return paint(f"skirt {outline}z; skirt:4 {outline}z", likeness.palette)


def _torso(likeness: Likeness) -> str:
    if likeness.human:
        return likeness.drawn("torso") + likeness.drawn("print") + likeness.drawn("front")
    plain = paint("coat o 0 0 32 23; pale o 3 3 20 15", likeness.palette)
    # The body of an animal on four legs, stood on end.
    return put(
        (likeness.drawn("body") or plain) + likeness.drawn("coat"), (0, -18), (0.53, 1)
    ) + likeness.drawn("front")


def _cane(kind: str, hand: Point, ground: float) -> str:
    x, y = hand
    if kind == "cane":
        return paint(f"7a4a2c:2.6 M{x - 5:.1f} {y:.1f}q5-7 9 0V{ground - 1:.1f}", {})
    tip = (x + 30, ground - 1)
    whole, end = through(hand, tip), through((x + 24, y + (ground - y) * 0.8), tip)
    return paint(f"ink:3 {whole}; white:2 {whole}; e2503f:2.2 {end}", {})


def _asleep(likeness: Likeness) -> Puppet:
    gear, build = asset("storyboard/people.yaml")["gear"], likeness.build["upright"]
    length, centre = max(0.6, (build["torso"] + build["legs"]) / 100), (-20 * build["head"] - 14, -25.0)
    svg = put(paint(gear["pillow"], likeness.palette), (centre[0] - 6, 0))
    svg += above(put(head(likeness, "sleep", "neutral"), centre, build["head"], -50), 0)
    svg += put(paint(gear["blanket"], likeness.palette), (-20, 0), (length, 1))
    return Puppet(svg, face_at(centre, build["head"]), (10, -30), -10)
