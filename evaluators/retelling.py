"""Is a telling about what the true episode is about, whatever its words?"""

from collections.abc import Sequence

from evaluators.health.formulas import cosine
from evaluators.health.measure import Measure, Quote, unjudged
from evaluators.health.words import words_of
from pipelines.models.contracts import Floats, Meaning
from pipelines.models.host import ModelHost, Serving
from pipelines.reading.tokens import sentences
from story.wording import counted

# One sentence says too little of the plot, and a sentence model reads only about 100 words.
_PASSAGE_WORDS = 40


def usual_meaning(host: ModelHost, passages: Sequence[str], language: str) -> Floats:
    """What all of a story's episodes share: its people, its world and its style."""
    judge: Serving[Meaning] = host.serve("meaning", language)
    return judge.backend.embed(passages).mean(axis=0)


def judge_retelling(host: ModelHost, told: str, true: str, usual: Floats, language: str) -> Measure:
    own, wanted = passages_of(told), passages_of(true)
    if not own or not wanted:
        return unjudged("There are no words to compare.")
    judge: Serving[Meaning] = host.serve("meaning", language)
    ours, theirs = judge.backend.embed(own), judge.backend.embed(wanted)
    furthest = wanted[int((theirs @ ours.T).max(axis=1).argmin())]
    return Measure(
        value=likeness(ours, theirs, usual),
        evidence=f"{judge.spec.name} set its {counted(len(own), 'passage')} beside the true episode’s {len(wanted)}.",
        quotes=(Quote.of(furthest, None, None, "Least told"),),
    )


def likeness(one: Floats, other: Floats, usual: Floats) -> float:
    """With the `usual` left in, any chapter of a book scores about as well as a retelling of the right one."""
    return cosine((one.mean(axis=0) - usual).tolist(), (other.mean(axis=0) - usual).tolist())


def passages_of(text: str) -> list[str]:
    passages: list[str] = []
    for sentence in (" ".join(each.split()) for each in sentences(text) if words_of(each)):
        if passages and len(words_of(passages[-1])) < _PASSAGE_WORDS:
            passages[-1] += f" {sentence}"
        else:
            passages.append(sentence)
    return passages
