"""What an author should know before a story goes out."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from story.score import Meter
from story.take import AUTHOR
from studio.meters import case_for, scores
from studio.publish.credits import unsold
from studio.publish.publication import Publication
from studio.sheet import Sheet

Kind = Literal["licence", "missing", "stale", "flagged", "unjudged"]
_METERS: dict[str, tuple[Meter, ...]] = {"picture": ("picture", "look"), "voice": ("voice",)}


class Concern(NamedTuple):
    kind: Kind
    what: str
    sheets: Sequence[Sheet] = ()

    def __str__(self) -> str:
        """`Pages with no picture: 1-3, 7.`"""
        runs = [
            [s.number for _, s in run]
            for _, run in groupby(enumerate(self.sheets), lambda at: at[1].number - at[0])
        ]
        numbers = (f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
        return f"Pages with {self.what}: {', '.join(numbers)}." if self.sheets else self.what


def review(publication: Publication) -> list[Concern]:
    """Only what bears on this format. A backup holds everything as it is, and so has none."""
    if publication.format.is_backup:
        return []
    return [*_licences(publication), *_on_pages(publication)]


def _licences(publication: Publication) -> Iterator[Concern]:
    imprint, media = publication.book.imprint, publication.format.media
    yield from (
        Concern("licence", note) for note in unsold(publication.sheets, publication.shift.lineup, media)
    )
    own = any(
        s.picture and s.picture.take.made.model == AUTHOR for s in publication.sheets if "picture" in media
    )
    if own and not (imprint.illustrator or imprint.rights):
        yield Concern(
            "licence", "Nobody is credited for the imported pictures. Name their illustrator in the imprint."
        )


def _on_pages(publication: Publication) -> Iterator[Concern]:
    media = publication.format.media
    meters: list[Meter] = [
        "direction",
        "continuity",
        *(meter for medium in media for meter in _METERS[medium]),
    ]
    judged = {sheet: {m: s for m, s in scores(sheet).items() if m in meters} for sheet in publication.sheets}

    def unjudged(sheet: Sheet) -> bool:
        """A meter with nothing to judge, as `direction` on an imported page, leaves no doubt."""
        cases = (case_for(sheet, meter) for meter, score in judged[sheet].items() if score.value is None)
        return not sheet.reading or any(not isinstance(case, str) for case in cases)

    tests: list[tuple[Kind, str, str | None, Callable[[Sheet], object]]] = [
        ("missing", "no speech", "voice", lambda s: s.track.has_sound and not s.track.audio),
        ("stale", "out-of-date speech", "voice", lambda s: s.track.audio and s.track.audio.stale),
        ("missing", "no picture", "picture", lambda s: not s.picture),
        ("stale", "an unfinished or out-of-date picture", "picture", lambda s: s.picture and s.picture.stale),
        ("flagged", "a finding", None, lambda s: any(score.findings for score in judged[s].values())),
        ("flagged", "a doubtful speaker", "voice", lambda s: any(line.doubtful for line in s.revision.lines)),
        ("flagged", "a stand-in’s work", None, lambda s: _stood_in(s, media)),
        ("unjudged", "something unjudged", None, unjudged),
    ]
    for kind, what, medium, test in tests:
        if medium in (None, *media) and (sheets := list(filter(test, publication.sheets))):
            yield Concern(kind, what, sheets)
    for sheet in publication.sheets if "voice" in media else ():
        for each in sheet.track.unmatched:
            yield Concern("flagged", f"Unmatched cue on page {sheet.number}: “{each.cue.wanted}”.")


def _stood_in(sheet: Sheet, media: Sequence[str]) -> bool:
    return any(part.removesuffix("s") in ("word", *media) for part, *_ in sheet.stand_ins())
