"""Animals on their own legs, wings or fins."""

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.figures.likeness import Likeness
from pipelines.models.backends.storyboard.figures.puppet import Puppet, face_at, head, turned
from pipelines.models.backends.storyboard.pen import bounds, paint, put, through
from story.plan import Emotion


def animal(likeness: Likeness, pose: str, emotion: Emotion, holding: bool) -> Puppet:
    art, build, palette = asset("storyboard/animals.yaml"), likeness.build, likeness.palette
    gait = art["gaits"].get(emotion if pose in ("stand", "talk") else pose, {})
    (long, deep), count = build["body"], build["legs"][0]
    x, y, scale = build["head"]
    fit = (long / 30, deep / 20)
    # A face that is on the body cannot droop.
    droop = 0 if "faceless" in likeness.parts else gait.get("droop", 0)
    centre = (x + droop * 8, y + droop * min(26, abs(y) * 0.4))
    skull = put(head(likeness, pose, emotion), centre, scale, gait.get("tilt", 0))
    legs = [_leg(likeness, at, gait) for at in range(count)]
    neck = (
        f"coat:{build['neck']} M{long * 0.55} {-deep * 0.1}L{centre[0] - 3} {centre[1] + 6}"
        if "neck" in build
        else ""
    )
    wings = "spread" if gait.get("wings") else "folded"
    body = "".join([
        put(likeness.drawn("tail"), (-long * 0.9, -deep * 0.3), (long + deep) / 47, gait.get("tail", 0)),
        *legs[::2],
        put(likeness.drawn("behind", worn=False), (0, 0), fit),
        *legs[1::2],
        paint(neck, palette),
        put((likeness.drawn("body") or paint("coat o 0 0 30 20", palette)) + likeness.drawn("coat"), (0, 0), fit),
        put(likeness.thing, (0, 34), 0.8),
        put(likeness.drawn(wings), (0, 0), fit),
        put(likeness.drawn("throat"), (centre[0] - 2 * scale, centre[1] + 19 * scale), scale * 0.95, 10),
        skull,
    ])  # fmt: skip
    turn = gait.get("turn", 0)
    svg = put(body, (0, 0), 1, turn)
    rise = bounds(svg).bottom - 1.5 + gait.get("lift", 0)
    at = turned(centre, turn, (0, -rise))
    return Puppet(
        put(svg, (0, -rise)), face_at(at, scale), (at[0] + 24 * scale, at[1] + 26 * scale), deep * 0.35 - rise
    )


def _leg(likeness: Likeness, at: int, gait: dict[str, list[float]]) -> str:
    """Those of even number are on the far side."""
    (long, deep), (count, length, thick) = likeness.build["body"], likeness.build["legs"]
    pairs, far = count // 2, at % 2 == 0
    along = (at // 2) / (pairs - 1) * 2 - 1 if pairs > 1 else 0
    hip = (along * long * (0.55 if pairs == 2 else 0.42) + (thick * 0.4 + 3) * (1 if far else -1), deep * 0.4)
    reach = length + deep * 0.6 - thick / 2
    swings = gait.get("legs", [0, 0, 0, 0])
    swing = swings[at % 4] * 0.35 + along * 38 if pairs == 3 else swings[at % 4]
    lying = gait.get("lying") and pairs < 3
    if lying:
        hip, swing, reach = (hip[0], deep - thick / 2), 90, min(reach * 0.5, 16)
    knee = turned((0, reach * 0.55), -swing, hip)
    foot = turned((0, reach * 0.45), -swing * (1 if lying else 0.45), knee)
    if pairs == 1:
        return paint(f"e08f2c:{thick} {through(hip, knee, foot)}m-3 0h11m-8 0l6-3", likeness.palette)
    colour = "ink" if pairs == 3 and thick < 3 else "far" if far else "limb"
    toe = "5a4640" if "hooves" in likeness.parts else colour
    paw = paint(
        f"{toe} o {thick * 0.15:.1f} {thick * 0.15:.1f} {thick * 0.55 + 0.8:.1f} {thick * 0.4:.1f}",
        likeness.palette,
    )
    return paint(f"{colour}:{thick} {through(hip, knee, foot)}", likeness.palette) + put(paw, foot)
