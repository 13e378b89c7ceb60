"""Do the characters and the style look as they did before?"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from PIL import Image

from evaluators.answers import Answer, is_trusted, listed, scored
from evaluators.picture import region_of
from evaluators.viewing import opened
from pipelines.models.contracts import Floats, ImageText, Likeness, Patches, Regions
from pipelines.models.host import ModelHost, NoModel, Serving
from story.score import Finding, Score
from story.value import Value

# Set as docs/picture-meters.md says. `manner` is the likeness model's part of `style`, where it serves alone.
SCALES = {
    "style": (7.55, 0.35),
    "manner": (3.95, 0.25),
    "example": (3.45, 0.25),
    "sheet": (1.19, 0.06),
    "character": (1.18, 0.06),
    "repeat": (0.3, 0.05),
}
# So many of the patches that the model looked at most stand for a character.
_SHEET_PATCHES, _REGION_PATCHES = 100, 24


class Reference(Value):
    page: str
    media: str


class Likened(Value):
    """Someone in the picture, and what they are to look like: their sheet or, with none, earlier pictures."""

    name: str
    # As the picture meter seeks them. Empty if the story does not say.
    kind: str = ""
    sheet: str | None = None
    earlier: tuple[Reference, ...] = ()
    # The plan only guesses that they are in these pictures, and others there may be of their kind.
    guessed: bool = False
    # The sheet is the author's own, and may be in another medium altogether.
    brought: bool = False


class LookCase(Value):
    media: str
    # Other pages, the nearest first.
    references: tuple[Reference, ...]
    example: str | None = None
    last: Reference | None = None
    characters: tuple[Likened, ...] = ()
    method: int = 1

    @property
    def others(self) -> list[str]:
        """The pictures that it is compared with, in the order in which the step takes them."""
        pages = [*self.references, self.last, *(each for who in self.characters for each in who.earlier)]
        files = [
            *(page.media for page in pages if page),
            self.example,
            *(who.sheet for who in self.characters),
        ]
        return list(dict.fromkeys(name for name in files if name is not None))


class _Figure(NamedTuple):
    """A character in a picture: their patches, and what the region that holds them means."""

    vectors: Floats
    colours: Floats
    meaning: Floats


def judge_look(host: ModelHost, case: LookCase, picture: bytes, *others: bytes) -> Score:
    judge: Serving[Likeness] = host.serve("likeness")
    answers = compare(host, case, picture, *others)
    counted = [each for each in answers if each.question == "style" or is_trusted(judge.spec, each.question)]
    if not (alike := [each for each in counted if each.question != "repeat" and each.firm]):
        return Score.unjudged("look", "There is no picture that this judge can compare it with.")
    evidence = [
        *(_told(each) for each in counted if each.question != "repeat"),
        *("It does not repeat the last." for each in counted if each.question == "repeat" and not each.fails),
        *listed(
            f"Could not be judged, since {judge.spec.name} is not known to be accurate on it",
            [each.about for each in answers if each not in counted],
        ),
        *listed(
            "Could not be judged, since they could not be picked out in both pictures",
            [who.name for who in case.characters if _about(who) not in [each.about for each in answers]],
        ),
    ]
    failed = [each for each in counted if each.fails and each.firm]
    made, partners = judge.made, [spec.name for spec in host.lineup.choices("image-text") if spec.accuracy]
    if partners and not _reader(host):
        made = made.but(stand_in=made.stand_in or f"{made.model} with {partners[0]}, which could not be had")
    return scored("look", case.media, alike[0], evidence, failed, made)


def compare(host: ModelHost, case: LookCase, picture: bytes, *others: bytes) -> list[Answer]:
    """Whether or not the judge is trusted with them, so that it can be measured."""
    images = dict(zip(case.others, map(opened, others), strict=True))
    return list(_Eyes(host.serve("likeness").backend, _reader(host), opened(picture), images).answers(case))


def _reader(host: ModelHost) -> ImageText | None:
    """The scales hold only for an image-text judge that has been measured."""
    with suppress(NoModel):
        if any(spec.accuracy for spec in host.lineup.choices("image-text")):
            serving: Serving[ImageText] = host.serve("image-text")
            return serving.backend if serving.spec.accuracy else None
    return None


def _told(answer: Answer) -> str:
    return f"Likeness of {answer.about}: {answer.value:.2f}{'' if answer.firm else ', if that is who it is'}."


def _about(who: Likened) -> str:
    return f"{who.name} to their {'sheet' if who.sheet else 'earlier pictures'}"


class _Eyes:
    def __init__(
        self, likeness: Likeness, reader: ImageText | None, own: Image.Image, others: dict[str, Image.Image]
    ) -> None:
        self._likeness, self._reader, self._own, self._others = likeness, reader, own, others
        self._manner, self._patches = likeness.embed(own), likeness.patches(own)
        self._regions = reader.regions(own) if reader else None

    def answers(self, case: LookCase) -> Iterator[Answer]:
        if case.references:
            yield self._style(case.references)
        if case.example:
            fault = Finding(
                meter="look", question="example", why="This picture looks unlike the book’s style example."
            )
            measure = self._same_manner(case.example)
            yield Answer("example", "the style to your example", measure, SCALES["example"], fault)
        yield from filter(None, map(self._character, case.characters))
        if case.last and self._patches and (last := self._likeness.patches(self._others[case.last.media])):
            why = "This picture all but repeats the last page’s."
            fault = Finding(meter="look", question="repeat", why=why, earlier_page=case.last.page)
            yield Answer(
                "repeat", "whether it repeats the last", _change(self._patches, last), SCALES["repeat"], fault
            )

    def _same_manner(self, other: str) -> float:
        return -math.log(max(1 - float(self._manner @ self._likeness.embed(self._others[other])), 1e-6))

    def _style(self, pages: Sequence[Reference]) -> Answer:
        """The closest page counts, so that one odd picture casts no doubt on the next."""
        manners = [self._same_manner(page.media) for page in pages]
        measure, question = max(manners), None
        if self._regions and (regions := [each for page in pages if (each := self._regions_of(page.media))]):
            # The weights here and in `_match` give the two judges about an equal say.
            measure += 5 * max(float(self._regions.vectors[0] @ each.vectors[0]) for each in regions)
            question = "style"
        why = "This picture looks unlike even the closest of the book’s other pictures."
        fault = Finding(
            meter="look", question=question, why=why, earlier_page=pages[int(np.argmax(manners))].page
        )
        about = (
            f"the style to the closest of {len(pages)} other pages"
            if pages[1:]
            else "the style to one other page"
        )
        return Answer("style", about, measure, SCALES[question or "manner"], fault)

    def _regions_of(self, other: str) -> Regions | None:
        return self._reader.regions(self._others[other]) if self._reader else None

    def _character(self, who: Likened) -> Answer | None:
        """Whether someone is missing is for the picture meter to say."""
        if not (self._patches and self._regions) or (who.kind and self._find(self._own, who.kind) is None):
            return None
        sources = {who.sheet: None} if who.sheet else {each.media: each.page for each in who.earlier}
        likeness = {
            page: _match(figure, self._patches, self._regions)
            for media, page in sources.items()
            if (figure := self._figure(media, who))
        }
        if not likeness:
            return None
        page, question = max(likeness, key=likeness.__getitem__), "sheet" if who.sheet else "character"
        why = f"{who.name} does not look as in their {'sheet' if who.sheet else 'earlier pictures'}."
        fault = Finding(meter="look", question=None if who.brought else question, why=why, earlier_page=page)
        # Where the plan only guesses, this may be somebody else, or the earlier one may have been.
        firm = bool((who.kind and who.sheet) or (not who.guessed and (who.kind or who.sheet)))
        return Answer(question, _about(who), likeness[page], SCALES[question], fault, firm)

    def _find(self, image: Image.Image, kind: str) -> int | None:
        return region_of(self._reader, image, kind) if self._reader else None

    def _figure(self, media: str, who: Likened) -> _Figure | None:
        patches, regions = self._likeness.patches(self._others[media]), self._regions_of(media)
        if not (patches and regions):
            return None
        inside = Regions.covering(regions.boxes, len(patches.salience))
        if who.sheet:
            region: int | None = 0
        elif who.kind:
            region = self._find(self._others[media], who.kind)
        else:
            region = int(np.argmax(inside @ patches.salience / inside.sum(axis=1)))
        if region is None:
            return None
        count = _SHEET_PATCHES if who.sheet else _REGION_PATCHES
        most = np.argsort(-patches.salience * inside[region])[:count]
        return _Figure(patches.vectors[most], patches.colours[most], regions.vectors[region])


def _match(figure: _Figure, patches: Patches, regions: Regions) -> float:
    """Each of their patches finds its like anywhere in the picture. The likeness model alone is all but colour-blind."""
    recoloured = np.abs(figure.colours[:, None] - patches.colours).mean(axis=2)
    matches = (figure.vectors @ patches.vectors.T - recoloured).max(axis=1)
    return float(matches.mean() / 2 + 1.5 * (regions.vectors @ figure.meaning).max())


def _change(one: Patches, other: Patches) -> float:
    """How much the most changed twentieth has changed. A patch may have moved by one place, as in a tighter crop."""
    side = math.isqrt(len(one.vectors))
    places = np.array(list(np.ndindex(side, side)))
    near = np.abs(places[:, None] - places).max(axis=2) <= 1
    return 1 - float(np.quantile(np.where(near, one.vectors @ other.vectors.T, -1).max(axis=1), 0.05))
