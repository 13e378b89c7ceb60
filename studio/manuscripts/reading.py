"""Reads a manuscript's pages for their lines, cast and plans, without touching the library."""

import unicodedata
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass

from pipelines.reading import lexicon
from pipelines.reading.cast_list import described
from pipelines.reading.kinds import with_kinds
from pipelines.reading.lines import cut_into_lines
from pipelines.reading.newcomers import character_called
from pipelines.reading.plan import plan_from_lines, plan_from_text
from pipelines.reading.script import ACTION, label_of, rows_of, script_lines
from pipelines.reading.speakers import read_pages, speakers_labelled
from pipelines.reading.tokens import named
from story.cast import Cast, Character
from story.errors import NextleafError
from story.limits import CHARACTERS, checked
from story.page import Line, Revision
from story.plan import Plan
from story.story import Story
from studio.manuscripts.limits import PAGES
from studio.manuscripts.manuscript import WORD, Manuscript, Page, Picture, excerpt
from studio.manuscripts.paging import cut


@dataclass(frozen=True)
class ReadPage:
    revision: Revision
    # The page shows the first.
    pictures: tuple[Picture, ...]


@dataclass(frozen=True)
class ReadEpisode:
    title: str
    pages: list[ReadPage]


class Reader:
    """Reads one story's manuscripts in order, each knowing the cast and the plan that the last left."""

    def __init__(self, story: Story, cast: Iterable[Character] = (), previous: Plan | None = None) -> None:
        self.story = story
        self.episodes: list[ReadEpisode] = []
        self.newcomers: list[Character] = []
        self._previous = previous
        # Those whom a page may mean by "she" or "his father", though the last page left them out.
        self._lately: deque[str] = deque(maxlen=8)
        self._members: dict[str, tuple[int, Character]] = {}
        self._by_word: defaultdict[str, set[str]] = defaultdict(set)
        for who in cast:
            self._enrol(who)

    def read(self, manuscript: Manuscript) -> list[str]:
        """Returns a note for each thing that it had to decide."""
        notes: list[str] = []
        _check_length(given := sum(len(episode.pages) for episode in manuscript.episodes))
        script = self.story.form == manuscript.form == "drama"
        if self.story.form == "drama":
            self._meet_speakers(
                "\n\n".join(page.text for episode in manuscript.episodes for page in episode.pages)
            )
        episodes = [
            [
                piece
                for page in episode.pages
                for piece in cut(page, self.story.form, self._cast_of(page.text), marked=manuscript.paged)
            ]
            for episode in manuscript.episodes
        ]
        _check_length(count := sum(map(len, episodes)))
        if count > given:
            unit = "scenes" if self.story.form == "drama" else "pages"
            notes.append(
                f"Long text was cut at natural breaks, making {count:,} {unit}. A row of --- marks your own."
            )
        lines = iter(self._lines(episodes, script))
        for episode, pages in zip(manuscript.episodes, episodes, strict=True):
            self.episodes.append(
                ReadEpisode(episode.title, [self._page(page, next(lines), notes) for page in pages])
            )
        return notes

    def _lines(self, episodes: list[list[Page]], script: bool) -> list[list[Line]]:
        """Each page's, with their speakers. Whoever they bring in joins the cast."""
        cast = Cast(who for _, who in self._members.values())
        chapters = [
            [
                cut_into_lines(checked("page", page.text), self.story.form, self._cast_of(page.text))
                for page in pages
            ]
            for pages in episodes
        ]
        present = self._previous.characters(cast) if self._previous else []
        pages, newcomers = read_pages(chapters, self.story, cast, present)
        if script:
            # A title page, a note and a screenplay's action name things as well as people, and so cast nobody.
            told = " ".join(
                line.words
                for page in pages
                for line in page
                if line.kind == "narration" and label_of(line) not in ("", ACTION)
            )
            heard = {line.speaker for page in pages for line in page} | {
                who.id for who in named(told, Cast(newcomers))
            }
            newcomers = [who for who in newcomers if who.id in heard]
        elif self.story.tongue == "en":
            newcomers, pages = with_kinds(newcomers, cast, pages)
        for who in newcomers:
            self._welcome(who)
        return pages

    def _meet_speakers(self, script: str) -> None:
        """The whole script tells a name from a heading better than one scene can."""
        lines = script_lines(rows_of(script), "drama", self._cast_of(script))
        listed = Cast(described(script))
        for name in speakers_labelled(filter(None, lines)):
            if not self._cast_of(name).named(name):
                self._welcome(listed.named(name) or character_called(name))

    def _page(self, page: Page, lines: list[Line], notes: list[str]) -> ReadPage:
        pictures = sorted(page.pictures, key=lambda picture: not picture.png)
        description = pictures[0].description if pictures else ""
        cast = self._cast_of(
            f"{page.text} {description}", [*self._lately, *(line.speaker or "" for line in lines)]
        )
        plan = plan_from_lines(lines, cast, self._previous)
        if scene := description[: CHARACTERS["description"]]:
            plan = plan if page.text else plan_from_text(scene, cast, self._previous)
            plan = plan.but(scene=scene, source="author")
        if scene != description:
            notes.append(f"The description {excerpt(scene)} was cut to {len(scene):,} characters.")
        if len(pictures) > 1:
            notes.append(
                f"The page {excerpt(page.text or scene)} has {len(pictures)} pictures. "
                "It shows the first; any others are among its takes."
            )
        self._previous = plan
        self._lately.extend(part.character for part in plan.parts if part.character not in self._lately)
        return ReadPage(Revision(lines=tuple(lines), plan=plan), tuple(p for p in pictures if p.png))

    def _welcome(self, who: Character) -> None:
        self.newcomers.append(who)
        self._enrol(who)

    def _enrol(self, who: Character) -> None:
        self._members[who.id] = (len(self._members), who)
        for name in (*who.names, who.kind):
            words = _words(name)
            for word in words - lexicon.listed("titles") - lexicon.listed("function") or words:
                self._by_word[word].add(who.id)
        for word, meanings in lexicon.same_as("synonyms").items():
            if meanings & lexicon.same_as("synonyms").get(who.kind, frozenset()):
                self._by_word[word].add(who.id)
                for group in ("parents", "family") if word in ("mother", "father") else ():
                    self._by_word[group].add(who.id)

    def _cast_of(self, text: str, speakers: Iterable[str] = ()) -> Cast:
        """Only those whom the text may mean, so that a page costs the same however large the cast has grown."""
        ids = {who for word in _words(text) for who in self._by_word.get(word, ())} | set(speakers)
        ids.update(part.character for part in (self._previous.parts if self._previous else ()))
        return Cast(who for _, who in sorted(self._members[one] for one in ids if one in self._members))


def _words(text: str) -> set[str]:
    return set(WORD.findall(unicodedata.normalize("NFC", text).casefold()))


def _check_length(pages: int) -> None:
    if pages > PAGES:
        raise NextleafError(f"It makes more than {PAGES:,} pages. Split it into several files.")
