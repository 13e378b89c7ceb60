"""What each meter is to judge on a page. A score is kept under the hash of that, and lapses with it."""

from evaluators.direction import DirectionCase
from evaluators.look import REFERENCES, LookCase, Reference
from evaluators.picture import PictureCase
from evaluators.voice import Clip, VoiceCase
from pipelines.reading.tokens import mentioned
from story.cast import Character
from story.page import Line
from story.score import METERS, Meter, Score
from story.take import AUTHOR, Take
from story.value import Value, digest
from studio.continuity import gathered
from studio.sheet import Sheet

# Raise this when a meter's method changes, so that its old scores lapse.
_METHOD = 1
_LOOK_BACK = 12


def basis(meter: Meter, case: Value) -> str:
    return digest(_METHOD, meter, case)


def case_for(sheet: Sheet, meter: Meter) -> Value | str:
    """The case, or why there is none to judge."""
    return {
        "direction": _direction,
        "picture": _picture,
        "voice": _voice,
        "look": _look,
        "continuity": gathered,
    }[meter](sheet)


def stored_score(sheet: Sheet, meter: Meter) -> Score | None:
    case = case_for(sheet, meter)
    return (
        Score.unjudged(meter, case)
        if isinstance(case, str)
        else sheet.book.library.results.score(basis(meter, case))
    )


def scores(sheet: Sheet) -> dict[Meter, Score]:
    return {
        meter: stored_score(sheet, meter)
        or Score.unjudged(meter, sheet.problems.get(f"{meter} meter", "Not checked yet."))
        for meter in METERS
    }


def _those_in(text: str, sheet: Sheet) -> tuple[Character, ...]:
    return tuple(who.but(look="", sex="unknown") for who in mentioned(text, sheet.cast))


def _as_prose(sheet: Sheet) -> str:
    """A script's labels turned to tags, since the judges were trained on prose."""
    return " ".join(
        f"{name} said, “{line.words}”"
        if line.label and (name := sheet.cast.name_of(line.speaker))
        else line.words
        for line in sheet.revision.lines
    )


def _direction(sheet: Sheet) -> Value | str:
    direction, text = sheet.revision.direction, _as_prose(sheet)
    if not direction.strip():
        return "No direction was given."
    cast = _those_in(f"{direction}\n{text}", sheet)
    return DirectionCase(direction=direction, text=text, cast=cast, language=sheet.book.story.tongue)


def _picture(sheet: Sheet) -> Value | str:
    if not sheet.picture or sheet.picture.take.sketch:
        return "There is no finished picture yet."
    text = _as_prose(sheet)
    return PictureCase(
        media=sheet.picture.take.media,
        text=text,
        cast=_those_in(text, sheet),
        language=sheet.book.story.tongue,
    )


def _voice(sheet: Sheet) -> Value | str:
    if not sheet.track.clips:
        return "Not every line is voiced yet." if sheet.track.lines else "Nothing here is spoken."
    return VoiceCase(
        lines=tuple((line.id, line.words, clip_of(sheet, line, t)) for line, t in sheet.track.clips)
    )


def clip_of(sheet: Sheet, line: Line, take: Take) -> Clip:
    """A locked take is held to the line's present words, and to the voice and manner only if it was made for them."""
    request = sheet.track.request(line)
    clip = Clip(
        media=take.media,
        words=tuple((line.text[word.start : word.end], word.said) for word in sheet.track.words[line.id]),
        language=sheet.book.story.tongue,
    )
    asked = request and take.request == digest(request) and take.made.model != AUTHOR
    return clip.but(voice=request.voice, delivery=request.delivery) if request and asked else clip


def hearing_key(clip: Clip) -> str:
    return basis("voice", clip)


def _look(sheet: Sheet) -> Value | str:
    if not sheet.picture or sheet.picture.take.sketch:
        return "There is no finished picture yet."
    here = {part.character for part in sheet.revision.plan.parts}
    drawn = [
        (Reference(page=earlier.id, media=earlier.picture.take.media), earlier.revision.plan.parts)
        for earlier in reversed(sheet.book.before(sheet.index, _LOOK_BACK))
        if earlier.picture and not earlier.picture.take.sketch
    ]
    sharing = [reference for reference, parts in drawn if here & {part.character for part in parts}]
    references = sharing or [reference for reference, _ in drawn]
    if not references:
        return "There is no earlier picture to compare with."
    return LookCase(media=sheet.picture.take.media, references=tuple(references[:REFERENCES]))
