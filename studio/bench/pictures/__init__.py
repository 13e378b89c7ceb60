"""The picture and look meters on real books, and the accuracy of each question that they ask."""

import random
from pathlib import Path

from studio.api import Studio
from studio.bench.books import read_books
from studio.bench.figures import Figures
from studio.bench.pictures.questions import Examiner
from studio.bench.pictures.specimens import drawn, labelled
from studio.bench.pictures.swapping import swapped
from studio.bench.pictures.tally import Tally, accuracy


def pictures(studio: Studio, folder: Path, labels: Path | None = None) -> Figures:
    books, shift = read_books(folder), studio.shift()
    known = labelled(folder, labels) if labels else []
    # Other books bring other plans to the storyboard too, so that its figures are held out with theirs.
    chance = random.Random(books[0][0][0])
    real, cut_out = Tally(), Tally()
    meters = swapped(studio, books, real, chance)
    examiner = Examiner(shift, real, chance)
    examiner.promises(known)
    examiner.characters(known)
    examiner.suitability([path.read_bytes() for book in books for _, path in book])
    examiner, known = Examiner(shift, cut_out, chance), drawn(shift, chance)
    examiner.promises(known)
    examiner.characters(known)
    examiner.suitability([each.picture for each in known], plant=False)
    return {
        "books": len(books),
        **meters,
        "questions": {"books": real.figures(), "storyboard": cut_out.figures()},
        "accuracy": accuracy(real, cut_out),
    }
