"""Finds who speaks in languages other than English, where only tags and capitals are understood."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from pipelines.reading import lexicon
from pipelines.reading.tokens import UNSPACED, Token, at, says, tokenize
from story.page import Line

_LONGEST = 7


def foreign_names(lines: Sequence[Line], language: str) -> list[str]:
    starts = Counter(
        clause[:size] for line in lines for clause in _clauses(line.words) for size in range(2, _LONGEST + 1)
    )
    names: list[str] = []
    for index, line in enumerate(lines):
        if line.kind == "narration":
            beside = any(other.kind == "dialogue" for other in lines[max(0, index - 1) : index + 2])
            clauses = _clauses(line.words)
            if line.words.endswith(("：", ":", "，")) and beside:
                names += _unspaced(clauses, starts)
            elif beside and any(map(says, clauses[:1])) and not lines[max(0, index - 2)].words.endswith("："):
                names += _unspaced(clauses[:1], starts)
            names += _spaced(tokenize(line.words), language, beside)
    return [name for name in dict.fromkeys(names) if name.lower() not in lexicon.listed("pronouns")]


def _spaced(tokens: list[Token], language: str, beside_speech: bool) -> Iterator[str]:
    articles = lexicon.people("articles")
    verbs = [
        index for index, token in enumerate(tokens) if token.word.split("-")[0] in lexicon.listed("saying")
    ]
    end = 0
    for index, token in enumerate(tokens):
        if (
            index < end
            or token.word in articles | lexicon.listed("pronouns")
            or not token.is_word
            or index in verbs
        ):
            continue
        end = index + 1
        while token.text.istitle() and at(tokens, end).text.istitle() and language != "de":
            end += 1
        before, after = at(tokens, index - 1), at(tokens, end)
        article = before.word in articles
        leads = end in verbs or (after.word in ("le", "les", "lui") and end + 1 in verbs)
        follows = index - 1 - article in verbs
        if token.text.istitle():
            # German capitalises every noun, so only one who speaks is taken for someone.
            inside = (
                before.text.islower() and language != "de" and before.word not in ("en", "dans", "in", "em")
            )
            yield from [" ".join(t.text for t in tokens[index:end])] * (leads or follows or inside)
        elif beside_speech and token.text.islower():
            yield from [token.text] * (article and (leads or follows))
        elif (
            beside_speech
            and verbs
            and (after.word == "ने" or (leads and not any(t.word == "ने" for t in tokens)))
        ):
            owned = before.word in ("की", "का", "के")
            yield " ".join(t.text for t in tokens[max(0, index - 2 * owned) : end])


@cache
def _edges() -> tuple[re.Pattern[str], re.Pattern[str]]:
    before = "|".join(sorted(lexicon.people("before_subject"), key=len, reverse=True))
    after = "|".join(lexicon.people("after_subject") | lexicon.listed("saying_unspaced"))
    return re.compile(f"^(?:{before})+"), re.compile(after)


def _clauses(text: str) -> list[str]:
    return [_edges()[0].sub("", clause) for clause in re.findall(f"[{UNSPACED}]+", text)]


def _unspaced(clauses: list[str], starts: Counter[str]) -> Iterator[str]:
    """A subject opens its clause. If no word that is known ends it, it ends where its other uses part from it."""
    for clause in reversed(clauses):
        subject = _edges()[1].split(clause)[0]
        if subject[:1] in ("他", "她", "它"):
            continue
        recurring = (subject[:size] for size in range(_LONGEST, 1, -1) if starts[subject[:size]] > 1)
        if name := subject if "的" in subject[:-1] else next(recurring, subject if len(subject) <= 4 else ""):
            yield name[:_LONGEST]
            return
