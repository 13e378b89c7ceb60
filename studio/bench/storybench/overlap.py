"""How much of a true page's wording another text has."""

from difflib import SequenceMatcher

from pipelines.reading.passages import stem
from pipelines.reading.tokens import sentences, tokenize
from story.cast import Cast
from story.transition import Condition
from story.value import Value

# So many of the page's words in a row are its wording. A name counts as one.
WORDING = 4


class Overlap(Value):
    # The share of the true page's content words that the condition has, and that the current page has anyway.
    # Names are left out, and a word counts once in any inflection.
    condition: float | None
    current_page: float | None
    longest_run: int


def overlap(condition: Condition, current: str, true: str, cast: Cast) -> Overlap:
    texts, wanted = texts_of(condition), _content(true, cast)
    shares = [
        len(wanted & _content(text, cast)) / len(wanted) if wanted else None
        for text in ("\n".join(texts), current)
    ]
    run = max((longest_run(text, true, cast) for text in texts), default=0)
    return Overlap(condition=shares[0], current_page=shares[1], longest_run=run)


def texts_of(condition: Condition) -> list[str]:
    parts = (
        text for each in condition.characters for text in (each.emotion, each.action, each.speech_intent)
    )
    return [condition.scene, condition.text_instruction, condition.ambient_sound, *parts]


def has_wording(text: str, true: str, cast: Cast) -> bool:
    """The whole of a shorter page is its wording too."""
    return longest_run(text, true, cast) >= max(2, min(WORDING, len(_words(true, cast))))


def longest_run(text: str, true: str, cast: Cast) -> int:
    """Within one of the text's sentences."""
    matcher = SequenceMatcher(None, [], _words(true, cast), autojunk=False)
    longest = 0
    for sentence in sentences(text):
        matcher.set_seq1(_words(sentence, cast))
        longest = max(longest, matcher.find_longest_match().size)
    return longest


def _words(text: str, cast: Cast) -> list[str]:
    return [token.word for token in tokenize(text, cast) if token.is_word]


def _content(text: str, cast: Cast) -> set[str]:
    return {stem(token.word) for token in tokenize(text, cast) if token.is_content}
