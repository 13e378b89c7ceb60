"""Search of a story's words, speakers and facts. Case, accents and the shape of quotes do not matter."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, islice
from typing import Literal, NamedTuple, get_args

from story.limits import checked
from story.wording import statement
from studio.book import Book

Kind = Literal["words", "speaker", "fact"]
_AROUND_CHARACTERS = 70
# Accents, Hebrew and Arabic vowel points, and what does not show. Other scripts' marks are their letters.
_UNSEEN = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f\u00ad\u200b-\u200f\ufe0f]"
)
_TYPED = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ‹›", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
)


@dataclass(frozen=True)
class Hit:
    kind: Kind
    # None for a fact that is so from the start.
    page: str | None
    number: int | None
    line: str | None
    # Who says it. The match of a `speaker` hit is in their name, and `after` is what they say.
    speaker: str | None
    before: str
    match: str
    after: str


class Found(NamedTuple):
    counts: dict[Kind, int]
    hits: list[Hit]


class _Page(NamedTuple):
    text: str
    plain: str
    # For each line: where it ends in the text, its id, its speaker, and its words.
    ends: list[int]
    lines: list[tuple[str, str | None, str]]


@cache
def _plain_character(character: str) -> str:
    bare = _UNSEEN.sub("", unicodedata.normalize("NFKD", character).casefold())
    return " " if character.isspace() else unicodedata.normalize("NFC", bare).translate(_TYPED)


def _plain(text: str) -> str:
    return "".join(map(_plain_character, text))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def search(book: Book, query: str, most: int | None = None) -> Found:
    """How many hits there are of each kind, and the first `most` of each: whole words first, then by page."""
    words = _plain(_composed(checked("description", query))).split()
    if not words:
        return Found(dict.fromkeys(get_args(Kind), 0), [])
    pattern = re.compile(" +".join(map(re.escape, words)))
    library = book.library
    pages = library.cache.held("search", book.chronicle.standing, lambda: _pages(book))
    matches = [(index, found) for index, page in enumerate(pages) for found in pattern.finditer(page.plain)]
    matches.sort(key=lambda match: _is_partial(match[1]))
    spoken, facts = list(_spoken(book, pages, pattern)), list(_facts(book, pattern))
    hits = [_in_words(book, index, pages[index], found) for index, found in islice(matches, most)]
    return Found(
        {"words": len(matches), "speaker": len(spoken), "fact": len(facts)},
        hits + spoken[:most] + facts[:most],
    )


def _is_partial(found: re.Match[str]) -> bool:
    """As "Bo" is in "about". The scripts from Thai on mostly have no spaces to tell by."""
    beside = found.string[max(0, found.start() - 1) : found.start()] + found.string[found.end() :][:1]
    return any(each.isalnum() and each < "\u0e00" for each in beside)


def _pages(book: Book) -> list[_Page]:
    pages = []
    for slot in book.slots:
        lines = book.library.pages.revision(slot.revision).lines
        texts = [_composed(line.text) for line in lines]
        said = [(line.id, line.speaker, line.words) for line in lines]
        pages.append(_Page(text := "".join(texts), _plain(text), list(accumulate(map(len, texts))), said))
    return pages


def _span(text: str, found: re.Match[str]) -> tuple[int, int]:
    """Where a match in the plain text lies in the text itself."""
    ends = list(accumulate(len(_plain_character(character)) for character in text))
    start, end = bisect_right(ends, found.start()), bisect_left(ends, found.end()) + 1
    return start, max(end, bisect_right(ends, found.end()))


def _quoted(text: str, found: re.Match[str]) -> tuple[str, str, str]:
    start, end = _span(text, found)
    before, match, after = (re.sub(r"\s+", " ", part) for part in (text[:start], text[start:end], text[end:]))
    return _cut(before.lstrip()[::-1])[::-1], match, _cut(after.rstrip())


def _cut(text: str) -> str:
    """At a space, in a language that has them."""
    short = re.sub(r" \S{0,20}$", "", text[:_AROUND_CHARACTERS])
    return text if len(text) <= _AROUND_CHARACTERS else f"{short}…"


def _in_words(book: Book, index: int, page: _Page, found: re.Match[str]) -> Hit:
    line, speaker, _ = page.lines[bisect_right(page.ends, _span(page.text, found)[0])]
    where = book.slots[index].page, index + 1, line
    return Hit("words", *where, book.cast.name_of(speaker), *_quoted(page.text, found))


def _spoken(book: Book, pages: list[_Page], pattern: re.Pattern[str]) -> Iterator[Hit]:
    """Only a whole word of a name counts, or "an" would list all that Anna and Ivan say."""
    at_word = re.compile(rf"(?<![a-z]){pattern.pattern}(?![a-z])")
    called = {
        who.id: (who.name, *_quoted(name, found))
        for who in book.cast
        for name in map(_composed, reversed(who.names))
        if (found := at_word.search(_plain(name)))
    }
    for index, page in enumerate(pages if called else ()):
        for line, speaker, words in page.lines:
            if (who := book.cast.get(speaker)) and who.id in called:
                name, before, match, after = called[who.id]
                said = f"{after}: {_cut(' '.join(words.split()))}"
                yield Hit("speaker", book.slots[index].page, index + 1, line, name, before, match, said)


def _facts(book: Book, pattern: re.Pattern[str]) -> Iterator[Hit]:
    def stated() -> list[tuple[str, str, str, str]]:
        facts = ((fact, _composed(statement(fact, book.cast))) for fact in book.chronicle.facts_ever())
        return [(fact.page, fact.line, text, _plain(text.replace("→", " "))) for fact, text in facts]

    stamp = book.chronicle.standing, book.library.pages.reading_stamp()
    every = book.library.cache.held("search facts", stamp, stated)
    matches = [(match, fact) for fact in every if (match := pattern.search(fact[-1]))]
    for found, (page, line, text, _) in sorted(matches, key=lambda each: _is_partial(each[0])):
        yield Hit("fact", page or None, book.number_of(page), line or None, None, *_quoted(text, found))
