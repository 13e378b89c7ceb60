"""A story's scores and hearings. The library keeps them by what was judged, for all its stories together."""

from collections.abc import Iterator
from itertools import islice

from evaluators.direction import DirectionCase
from evaluators.look import LookCase
from evaluators.picture import PictureCase
from evaluators.voice import Clip, Hearing
from story.score import METERS, Meter, Score
from story.value import Value
from studio.library import Library
from studio.meters import basis, case_for, clip_of, earlier_case, hearing_key
from studio.story_file.contents import Contents
from studio.story_file.copying import Names, renamed
from studio.story_file.replay import NEARBY_PAGES, sheets_ever
from studio.story_file.rows import directions


def with_scores(library: Library, contents: Contents) -> Contents:
    scores, hearings = dict[str, Score](), dict[str, Hearing]()
    for meter, case in _cases(library, contents):
        if isinstance(case, Clip):
            if hearing := library.results.hearing(key := hearing_key(case)):
                hearings[key] = hearing
        elif score := library.results.score(key := basis(meter, case)):
            scores[key] = score
    return contents.but(scores=list(scores.items()), hearings=list(hearings.items()))


def admitted(
    library: Library, apart: Library, contents: Contents, names: Names
) -> tuple[dict[str, Score], dict[str, Hearing]]:
    """Those that the story's own pages ask for, and no other story in `library` could. It is stored `apart`."""
    claimed_scores, claimed_hearings = dict(contents.scores), dict(contents.hearings)
    scores, hearings, directed = dict[str, Score](), dict[str, Hearing](), directions(library)
    for meter, case in _cases(apart, contents) if claimed_scores or claimed_hearings else ():
        if isinstance(case, Clip | PictureCase) and library.media.has(case.media):
            continue
        # With no other page in it, nothing in the case is this story's alone.
        if isinstance(case, LookCase) and not case.references and library.media.has(case.media):
            continue
        if isinstance(case, DirectionCase) and case.direction in directed:
            continue
        if isinstance(case, Clip):
            if hearing := claimed_hearings.get(key := hearing_key(case)):
                hearings[key] = hearing
        elif (score := claimed_scores.get(basis(meter, case))) and score.meter == meter:
            scores[basis(meter, renamed(case, names))] = renamed(score, names)
    return scores, hearings


def _cases(library: Library, contents: Contents) -> Iterator[tuple[Meter, Value]]:
    most = len(contents.slots) + len(contents.drafts) + NEARBY_PAGES
    # An intro or an outro has no place among the pages, and is not judged.
    for sheet in islice((each for each in sheets_ever(library, contents) if each.index >= 0), most):
        yield from ((meter, case) for meter in METERS if not isinstance(case := case_for(sheet, meter), str))
        yield from ((meter, former) for meter in METERS if (former := earlier_case(sheet, meter)))
        for line in sheet.track.lines:
            yield from (("voice", clip_of(sheet, line, take)) for take in sheet.track.takes[line.id])
