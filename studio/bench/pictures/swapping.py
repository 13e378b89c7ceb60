"""Imports books from their words and pictures alone, and judges each page with its own picture and with others."""

import io
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageEnhance

from evaluators.agreement import disagreements
from evaluators.look import LookCase, compare
from evaluators.picture import PictureCase, weigh_fit
from pipelines.models.progress import Progress
from story.score import Score
from story.take import Take
from studio.api import Studio
from studio.bench.figures import Figures, separation
from studio.bench.pictures.tally import Tally
from studio.meters import case_for
from studio.sheet import Sheet
from studio.takes import METERS, as_if_chosen
from studio.work.judging import score_of
from studio.work.shift import Shift

Page = tuple[Sheet, Take]


def swapped(
    studio: Studio, books: Sequence[list[tuple[str, Path]]], tally: Tally, chance: random.Random
) -> Figures:
    shift, imported = studio.shift(), [list(_imported(studio, book)) for book in books]
    scores: dict[tuple[str, str], list[Score]] = defaultdict(list)
    for number, book in enumerate(imported, 1):
        shift.context = f"Book {number} of {len(books)}: "
        shift.say(Progress(label="Swapping pictures"))
        for sheet, own in book:
            foreign = chance.choice(chance.choice([other for other in imported if other is not book]))[1]
            sibling = chance.choice([take for _, take in book if take is not own])
            for kind, take in {"own": own, "other_book": foreign, "same_book": sibling}.items():
                for meter in METERS:
                    case = case_for(as_if_chosen(sheet, take), meter)
                    # A picture would only be compared with itself.
                    if not (
                        isinstance(case, str) or (isinstance(case, LookCase) and take.media in case.others)
                    ):
                        scores[meter, kind].append(score_of(shift, sheet.book.story.id, case))
            # A page far off stands for the author's example, which shares only the style.
            example = book[(sheet.index + len(book) // 2) % len(book)][1]
            _whole_questions(shift, sheet, own, foreign, example, tally)
    values = {key: [score.value for score in each if score.value is not None] for key, each in scores.items()}
    own_findings = [found for meter in METERS for score in scores[meter, "own"] for found in score.findings]
    sheets = [sheet for book in imported for sheet, _ in book]
    return {
        **{
            f"{meter}_against_{kind}": separation(values[meter, "own"], wrong)
            for (meter, kind), wrong in sorted(values.items())
            if kind != "own" and wrong
        },
        "findings_on_own_pictures": dict(
            Counter(f"{each.meter}: {each.question or 'other'}" for each in own_findings)
        ),
        "disagreements": {
            "spoken_lines": sum(bool(line.speaker) for sheet in sheets for line in sheet.revision.lines),
            "findings": sum(len(list(disagreements(sheet.revision, sheet.cast, {}))) for sheet in sheets),
        },
    }


def _imported(studio: Studio, book: list[tuple[str, Path]]) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as folder:
        pages = []
        for number, (text, path) in enumerate(book):
            Path(folder, name := f"{number}{path.suffix}").write_bytes(path.read_bytes())
            pages.append(f"![]({name})\n\n{text}\n")
        manuscript = Path(folder, "book.md")
        manuscript.write_text(f"# {book[0][1].parent.name}\n\n" + "\n---\n\n".join(pages), encoding="utf-8")
        (result,) = studio.import_files([manuscript], "book")
    return ((sheet, sheet.picture.take) for sheet in studio.open(result.story) if sheet.picture)


def _whole_questions(
    shift: Shift, sheet: Sheet, own: Take, foreign: Take, example: Take, tally: Tally
) -> None:
    """Those that need no labels."""
    read, told, look = shift.library.media.read, case_for(sheet, "picture"), case_for(sheet, "look")
    for take, side in ((own, tally.right), (foreign, tally.wrong)):
        if isinstance(told, PictureCase):
            side["fit"].append(shift.run(weigh_fit, told, read(take.media)).value)
        if isinstance(look, LookCase):
            case = look.but(example=example.media, characters=(), last=look.last if take is own else None)
            for answer in shift.run(compare, case, read(take.media), *map(read, case.others)):
                side[answer.question].append(answer.value)
    if isinstance(look, LookCase) and look.last and sheet.index % 2:
        case, last = LookCase(media="", references=(), last=look.last), read(look.last.media)
        tally.wrong["repeat"] += [answer.value for answer in shift.run(compare, case, _nearly(last), last)]


def _nearly(png: bytes) -> bytes:
    """As a model that was shown a picture might give it back: a little closer, brighter and softer."""
    picture, file = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    closer = picture.crop((0, 0, round(picture.width * 0.97), round(picture.height * 0.97)))
    ImageEnhance.Brightness(closer).enhance(1.05).save(file, "JPEG", quality=70)
    return file.getvalue()
