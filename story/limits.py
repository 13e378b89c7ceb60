"""How much the author may type. Each limit is far above real use."""

import re

from story.errors import NextleafError

CHARACTERS = {
    "title": 200,
    "premise": 4_000,
    "direction": 2_000,
    "page": 20_000,
    "name": 60,
    "respelling": 200,
    "description": 1_000,
    "instruction": 1_000,
    "attribute": 60,
    "style": 300,
    "prompt": 2_000,
    "fact": 1_000,
    "secret": 240,
    "trait": 40,
    "way of speaking": 200,
    "want": 200,
    "byline": 300,
    "imprint": 4_000,
    "lesson": 300,
    "question": 400,
    "aim": 500,
    "turn": 1_000,
    "note": 400,
    "passage": 4_000,
    "recap": 1_000,
}
BOOK_PAGES = EPISODE_SCENES = 200
OUTLINE_PAGES, OUTLINE_MARKS = range(1, 10_001), 20
TAKES_AT_ONCE = 8
PAUSE_SECONDS = 30
RECORDING_SECONDS = 600
UPLOAD_BYTES = 200_000_000
PAGE_WORDS = range(5, 1001)
INCLUDED_WORDS = 100
LISTED_WORDS = 10_000
WORD_LIST_MEGABYTES = 5
QUESTIONS = 12
BACK_MATTER_ROWS = 100
LEVELS = range(1, 13)
SEEDS = range(2**31)

_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


def checked(what: str, text: str, *, required: bool = False) -> str:
    """The text unchanged, or an error that says what is wrong with it."""
    limit = CHARACTERS[what]
    if len(text) > limit:
        raise NextleafError(f"The {what} has {len(text):,} characters. Shorten it to {limit:,} or fewer.")
    if required and not text.strip():
        raise NextleafError(f"The {what} is empty. Type some words for it.")
    if _NOT_TEXT.search(text):
        raise NextleafError(f"The {what} holds bytes that are not text. Type or paste it again as UTF-8.")
    return text


def retry_seed(seed: int, attempts: int = 1) -> int:
    """The step is large so that a retry never repeats what the author's next seed would give."""
    return (seed + attempts * 1_000_003) % len(SEEDS)


def check_seed(seed: int | None) -> None:
    if seed is not None and seed not in SEEDS:
        raise NextleafError(f"A seed is a whole number from 0 to {SEEDS[-1]}.")
