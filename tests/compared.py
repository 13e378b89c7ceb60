"""Comparisons stored by hand, for tests of what is done with their results."""

import io

from PIL import Image
from story_files import wav

from story.take import Provenance
from story.value import new_id
from studio import drafting
from studio.compare.columns import Outcome
from studio.compare.values import MAKERS, Comparison, Contender, Cost, Part, Trial

USUAL = {"writer": "parrot", "picture": "swatch", "speech": "tones"}


def png(colour="teal", size=(64, 48)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def stored(studio, names, role="writer", trials=1, text=None, parts=None):
    """Line-ups that differ in one role. `parts` takes the place of what one made, by trial, name and role."""
    library, story = studio.library, studio.new("Plums").id
    page = drafting.start(library, story, words="Pia found a plum.").page
    revision = studio.open(story).sheet(page).revision
    asked = Comparison(
        story=story,
        title="Plums",
        pages=0,
        contenders=[
            Contender(
                label=name, models={each: [USUAL[each]] for each in MAKERS} | {role: [name]}, named=[role]
            )
            for name in names
        ],
        trials=[Trial(direction=f"Pia counts to {at}", seed=at) for at in range(trials)],
    )
    library.comparisons.save(asked)
    picture, sound = library.media.add(png(), "png"), library.media.add(wav(seconds=0.1), "wav")
    with library.database.transaction():
        for trial in range(trials):
            for at, contender in enumerate(asked.contenders):
                words = revision.but(lines=[revision.lines[0].but(text=text or f"Page {new_id()}.")])
                made = {
                    "writer": {"revision": words},
                    "picture": {"media": picture},
                    "speech": {"media": sound},
                }
                for each in MAKERS:
                    by = [Provenance(model=contender.models[each][0], revision="r1")]
                    part = Part(by=by, cost=Cost(seconds=1 + at + trial / 100), **made[each])
                    part = (parts or {}).get((trial, contender.label, each), part)
                    if part:
                        library.comparisons.set_part(asked.id, asked.key(trial, at, each), part)
    return Outcome(library, asked.id)
