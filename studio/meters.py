"""What each meter is to judge on a page. A score is kept under the hash of that, and lapses with it."""

from evaluators.agreement import disagreements
from evaluators.direction import DirectionCase
from evaluators.picture import PictureCase
from evaluators.promises import promises
from evaluators.voice import Clip, VoiceCase
from pipelines.reading.tokens import mentioned
from story.cast import Character
from story.page import Line
from story.score import METERS, Meter, Score
from story.take import AUTHOR, Take
from story.value import Value, digest
from studio.continuity import gathered
from studio.likening import first_method_case, look_case, making
from studio.sheet import Sheet

# Raise this when a meter's method changes, so that its old scores lapse.
_METHOD = 1
# The same for the picture and look meters alone.
_SEEING = 2
# To call one of their findings intended only sets it aside. A continuity finding's changes the world.
WAIVABLE: tuple[Meter, ...] = ("picture", "voice", "look")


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


def earlier_case(sheet: Sheet, meter: Meter) -> Value | None:
    """What the picture meters' first method judged."""
    if meter == "look" and sheet.picture:
        return first_method_case(sheet, sheet.picture.take)
    case = _picture(sheet) if meter == "picture" else ""
    return None if isinstance(case, str) else case.but(promises=(), method=1)


def earlier_score(sheet: Sheet, meter: Meter) -> Score | None:
    case = earlier_case(sheet, meter)
    return sheet.book.library.results.score(basis(meter, case)) if case else None


def stored_score(sheet: Sheet, meter: Meter) -> Score | None:
    if isinstance(case := case_for(sheet, meter), str):
        return Score.unjudged(meter, case)
    return sheet.book.library.results.score(basis(meter, case)) or earlier_score(sheet, meter)


def scores(sheet: Sheet) -> dict[Meter, Score]:
    """With the disagreements, which need no judge, and without the findings that the author has called intended."""
    found = {
        meter: stored_score(sheet, meter)
        or Score.unjudged(meter, sheet.problems.get(f"{meter} meter", "Not checked yet."))
        for meter in METERS
    }
    odds = disagreements(sheet.revision, sheet.cast, sheet.book.castings)
    found["voice"] = found["voice"].but(findings=(*found["voice"].findings, *odds))
    for meter in WAIVABLE:
        standing = [each for each in found[meter].findings if each.key not in sheet.book.intended]
        found[meter] = found[meter].but(findings=standing)
    return found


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
        return _no_picture(sheet)
    if not (text := _as_prose(sheet)).strip():
        return "The page has no words."
    return PictureCase(
        media=sheet.picture.take.media,
        text=text,
        cast=_those_in(text, sheet),
        language=sheet.book.story.tongue,
        promises=tuple(promises(sheet.revision, sheet.cast, making(sheet, sheet.picture.take))),
        method=_SEEING,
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
        return _no_picture(sheet)
    case = look_case(sheet, sheet.picture.take)
    return case if isinstance(case, str) else case.but(method=_SEEING)


def _no_picture(sheet: Sheet) -> str:
    return "The picture is held back." if sheet.held_back else "There is no finished picture yet."
