"""Does the picture show what the words tell, and what the plan promised?"""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from evaluators.answers import Answer, is_trusted, listed, scored
from evaluators.promises import Promise
from evaluators.viewing import opened
from pipelines.bundled import asset
from pipelines.models.contracts import Floats, ImageText
from pipelines.models.host import ModelHost, Serving
from pipelines.pictures.prompt import without_names
from pipelines.reading import lexicon
from pipelines.reading.tokens import sentences
from story.cast import Cast, Character
from story.score import Finding, Score
from story.value import Value

# Set as docs/picture-meters.md says. `fit` is in standard deviations above unrelated sentences; the rest in cosines.
SCALES = {
    "fit": (1.3, 0.55),
    "who": (0.03, 0.01),
    "things": (0.024, 0.01),
    "where": (0.032, 0.01),
    "doing": (0.025, 0.01),
    "count": (-0.02, 0.004),
    "happy": (-0.03, 0.01),
    "unhappy": (-0.008, 0.01),
}
# Most faults in these go unseen, so to pass is not to be found.
_SELDOM_CAUGHT = ("count", "mood")
_MOST_SENTENCES = 8
# The whole and its larger regions. The small ones are too small for a sentence, or for a mood.
_WIDE = 10


class PictureCase(Value):
    media: str
    text: str
    cast: tuple[Character, ...]
    language: str
    promises: tuple[Promise, ...] = ()
    method: int = 1


def judge_picture(host: ModelHost, case: PictureCase, picture: bytes) -> Score:
    judge: Serving[ImageText] = host.serve("image-text", case.language)
    image = opened(picture)
    asked = _askable(judge, case)
    answers = [_answer(judge.backend, image, promise) for promise in asked]
    fit, evidence = _fit(judge.backend, image, case, answers)
    passed, missing = [each for each in answers if not each.fails], [each for each in answers if each.fails]
    failed = [each for each in missing if each.firm]
    if fit.fails:
        lacks = listed("Not found", [each.about for each in missing if not each.firm])
        failed.insert(0, fit._replace(fault=fit.fault.but(why=" ".join([fit.fault.why, *lacks]))))
    unasked = [each for each in case.promises if each not in asked]
    evidence += [
        *listed("Found", [each.about for each in passed if each.question not in _SELDOM_CAUGHT]),
        *listed("Nothing against", [each.about for each in passed if each.question in _SELDOM_CAUGHT]),
        *listed("Not found", [each.about for each in missing]),
        *listed(
            "Could not be judged, since the story does not say what they are",
            [each.name for each in unasked if not each.sought],
        ),
        *listed(
            f"Could not be judged, since {judge.spec.name} is not known to be accurate on it",
            [_about(each) for each in unasked if each.sought],
        ),
    ]
    return scored("picture", case.media, fit, evidence, failed, judge.made)


def ask(host: ModelHost, promise: Promise, picture: bytes) -> Answer:
    """Whether or not the judge is trusted with it, so that it can be measured."""
    return _answer(host.serve("image-text").backend, opened(picture), promise)


def weigh_fit(host: ModelHost, case: PictureCase, picture: bytes) -> Answer:
    judge: Serving[ImageText] = host.serve("image-text", case.language)
    answers = [ask(host, promise, picture) for promise in _askable(judge, case)]
    return _fit(judge.backend, opened(picture), case, answers)[0]


def _askable(judge: Serving[ImageText], case: PictureCase) -> list[Promise]:
    return [each for each in case.promises if each.sought and is_trusted(judge.spec, each.question)]


def region_of(judge: ImageText, image: Image.Image, kind: str) -> int | None:
    """The one that best shows someone of this kind, if any does."""
    fits = _standing_out(judge, image, "who", kind)
    return int(fits.argmax()) if fits.max() >= SCALES["who"][0] else None


def _standing_out(judge: ImageText, image: Image.Image, question: str, sought: str) -> Floats:
    """In each region, how much better it fits than its rivals do."""
    prompts = asset("prompts/seeing.yaml")
    texts = [sought if question == "doing" else _one(sought), *prompts[question]]
    fits = judge.by_region(image, [prompts["someone"].format(t) if question == "doing" else t for t in texts])
    return fits[:, 0] - fits[:, 1:].mean(axis=1)


def _fit(
    judge: ImageText, image: Image.Image, case: PictureCase, answers: Sequence[Answer]
) -> tuple[Answer, list[str]]:
    """How far the page's words stand out from sentences about other things, helped by who and what was found."""
    told = [sentence.strip() for sentence in sentences(case.text)][:_MOST_SENTENCES]
    cast = Cast(case.cast if case.language == "en" else ())
    texts = [without_names(text, cast) for text in (" ".join(told), *told)]
    own = judge.by_region(image, texts)[:_WIDE]
    others = judge.by_region(image, asset("lexicon/unrelated.yaml"))[:_WIDE]
    above = (own - others.mean(axis=1, keepdims=True)) / others.std(axis=1, keepdims=True)
    # The whole picture and each text's best region count alike, as do the page and its best sentence.
    fits = (above[0] + above.max(axis=0)) / 2
    best = int(np.argmax(fits[1:]))
    found = [np.clip((a.measure - 0.035) / 0.04, -1, 1) for a in answers if a.question in ("who", "things")]
    measure = float((fits[0] + fits[1 + best]) / 2 + (np.mean(found) if found else 0))
    why = "The picture fits these words little better than it fits unrelated ones."
    # If all that the plan asked for is there, it is the words that cannot be drawn.
    mendable = not answers or any(each.fails for each in answers)
    fault = Finding(meter="picture", question="fit" if mendable else None, quote=told[0], why=why)
    beaten = int(((own[0, 0] + own[0, 1 + best]) / 2 > others[0]).sum())
    return Answer("fit", "", measure, SCALES["fit"], fault), [
        f"The words fit the picture better than {beaten} of {others.shape[1]} unrelated sentences.",
        f"Closest: “{told[best]}”",
    ]


def _answer(judge: ImageText, image: Image.Image, promise: Promise) -> Answer:
    question, sought, prompts = promise.question, promise.sought, asset("prompts/seeing.yaml")
    if question == "count":
        # Bystanders are no fault, so only too few are.
        fits = judge.similarities(image, prompts["count"])
        fewer = min(int(sought), len(fits)) - 1
        measure = fits[fewer:].max() - fits[:fewer].max()
    elif question == "mood":
        moods = {mood: judge.by_region(image, texts)[:_WIDE].max() for mood, texts in prompts["mood"].items()}
        measure = moods.pop(sought) - max(moods.values())
    else:
        measure = _standing_out(judge, image, question, sought).max()
    # Another take from the same plan would not mend what the plan leaves out.
    fault = Finding(
        meter="picture",
        question=question if promise.planned else None,
        quote=promise.says,
        why=_lack(promise),
    )
    scale = SCALES[sought if question == "mood" else question]
    return Answer(question, _about(promise), float(measure), scale, fault, promise.firm)


def _one(noun: str) -> str:
    """`a kite`. But "the kite" and "in the tent" stay as they are."""
    counted = not noun[:1].isalpha() or noun.lower().split()[0] in lexicon.listed("function")
    return noun if counted else f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def _about(promise: Promise) -> str:
    return {
        "who": f"{promise.name} ({_one(promise.sought)})",
        "count": f"{promise.sought} characters",
        "where": f"the place ({promise.sought})",
        "doing": f"what {promise.name} does ({promise.sought})",
        "things": promise.sought,
        "mood": f"the mood ({promise.sought})",
    }[promise.question]


def _lack(promise: Promise) -> str:
    name, sought = promise.name, promise.sought
    return {
        "who": f"{name} {'speaks here, but ' * bool(promise.says)}seems to be missing: no {sought} was found in the picture.",
        "count": f"The picture seems to have fewer characters than the plan’s {sought}.",
        "where": f"The picture does not seem to show the place: {sought}.",
        "doing": f"The picture does not seem to show what {name} does: {sought}.",
        "things": f"Something seems to be missing from the picture: {sought}.",
        "mood": f"The words and voices are {sought}, but the picture looks {'un' * (sought == 'happy')}happy.",
    }[promise.question]
