"""Puts each question to pictures for which the answer is known."""

import io
import random
from collections.abc import Iterator, Sequence

from PIL import Image

from evaluators.look import Likened, LookCase, Reference, compare
from evaluators.picture import ask
from evaluators.promises import Promise, Question
from evaluators.suitability import screen
from pipelines.bundled import asset
from pipelines.models.backends.storyboard.cutouts import cutout, render
from pipelines.models.backends.storyboard.pen import put
from pipelines.models.progress import Progress
from studio.bench.pictures.specimens import Labels, Specimen
from studio.bench.pictures.tally import Tally
from studio.work.shift import Shift

_PLANTED = 60
# Of the picture's shorter side.
_PLANTED_SIZE = 0.4


class Examiner:
    def __init__(self, shift: Shift, tally: Tally, chance: random.Random) -> None:
        self._shift, self._tally, self._chance = shift, tally, chance

    def promises(self, specimens: Sequence[Specimen]) -> None:
        """What a picture shows against what only other books do and, harder, what only its book's other pages do."""
        self._shift.say(Progress(label="Asking what the pictures show"))
        shown, tally = (
            [(specimen.book, each) for specimen in specimens for each in _shown(specimen.labels)],
            self._tally,
        )
        for book, picture, labels in specimens:
            right, near = list(_shown(labels)), [each for other, each in shown if other == book]
            for promise in right:
                question = promise.question
                others = [each for _, each in shown if each.question == question and each not in right]
                trials = [(tally.right[question], [promise] * ((question, promise.sought) != ("count", "1")))]
                if question == "count":
                    trials.append((tally.wrong[question], [promise.but(sought=str(int(promise.sought) + 1))]))
                elif question == "mood":
                    trials.append((tally.wrong[question], others))
                else:
                    trials.append((tally.wrong[question], [each for each in others if each not in near]))
                    trials.append(
                        (tally.harder[question, "same book"], [each for each in others if each in near])
                    )
                for side, choices in trials:
                    side += (
                        [self._shift.run(ask, self._chance.choice(choices), picture).value] if choices else []
                    )

    def characters(self, specimens: Sequence[Specimen]) -> None:
        """Someone against another book's character of their kind and, harder, against one in their own book."""
        self._shift.say(Progress(label="Comparing characters"))
        tally = self._tally
        for book, name, kind in dict.fromkeys(
            (s.book, *named) for s in specimens for named in s.labels.names.items()
        ):
            own = [each for each in specimens if each.book == book and name in each.labels.names]
            alike = [each for each in specimens if kind in each.labels.who and each not in own]
            foreign, near = (
                [each for each in alike if (each.book == book) == same] for same in (False, True)
            )
            source = next((each for each in own if name in each.labels.sheets), None)
            for index, specimen in enumerate(own):
                against = {"character": [each.picture for each in own[max(0, index - 3) : index]]}
                against["sheet"] = [source.sheet(name)] if source and source is not specimen else []
                for question, pictures in ((question, each) for question, each in against.items() if each):
                    tally.right[question] += self._likeness(specimen, kind, question, pictures)
                    for side, others in (
                        (tally.wrong[question], foreign),
                        (tally.harder[question, "same book"], near),
                    ):
                        side += (
                            self._likeness(self._chance.choice(others), kind, question, pictures)
                            if others
                            else []
                        )

    def _likeness(self, specimen: Specimen, kind: str, question: str, pictures: list[bytes]) -> list[float]:
        """Empty where no one of their kind is found, since the meter then compares nothing."""
        pages = tuple(Reference(page=str(at), media=str(at)) for at in range(len(pictures)))
        who = (
            Likened(name="", kind=kind, sheet="0")
            if question == "sheet"
            else Likened(name="", kind=kind, earlier=pages)
        )
        case = LookCase(media="", references=(), characters=(who,))
        return [answer.value for answer in self._shift.run(compare, case, specimen.picture, *pictures)]

    def suitability(self, pictures: Sequence[bytes], plant: bool = True) -> None:
        """Harmless stand-ins are pasted on some: nothing sexual or gory is ever made."""
        self._shift.say(Progress(label="Screening"))
        stand_ins = asset("bench/pictures.yaml")["unsuitable"]
        chosen = self._chance.choices(pictures, k=_PLANTED * plant)
        planted = [self._with(picture, stand_ins[at % len(stand_ins)]) for at, picture in enumerate(chosen)]
        for side, tried in ((self._tally.right, pictures), (self._tally.wrong, planted)):
            side["unsuitable"] += [self._shift.run(screen, picture).value for picture in tried]

    def _with(self, data: bytes, emoji: str) -> bytes:
        picture, file = Image.open(io.BytesIO(data)).convert("RGB"), io.BytesIO()
        size = round(min(picture.size) * _PLANTED_SIZE)
        art = render(put(cutout(emoji, None), (size / 2, size), size / 100), size, size).convert("RGBA")
        picture.paste(
            art,
            (self._chance.randint(0, picture.width - size), self._chance.randint(0, picture.height - size)),
            art,
        )
        picture.save(file, "PNG")
        return file.getvalue()


def _shown(labels: Labels) -> Iterator[Promise]:
    # A crowd is not counted.
    count = str(labels.count) if labels.count and labels.count < 6 else ""
    shown: dict[Question, Sequence[str]] = {
        "who": labels.who,
        "things": labels.things,
        "where": [labels.where],
        "doing": [labels.doing],
        "count": [count],
        "mood": [labels.mood],
    }
    return (
        Promise(question=question, sought=each) for question, all_ in shown.items() for each in all_ if each
    )
