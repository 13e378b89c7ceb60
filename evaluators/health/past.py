"""The episodes before the one that is judged."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from evaluators.health.episode import Episode
from story.fact import Fact

_LEADING = 30
# Fewer words with a subject than this say nothing of what is usual.
ENOUGH_SUBJECTS = 60


def leading_of(subjects: Counter[str]) -> list[str]:
    return [word for word, _ in subjects.most_common(_LEADING)]


class Past:
    """Running totals, so that the 200th episode costs no more than the second. The metrics only read it."""

    def __init__(self, episodes: Iterable[Episode] = ()) -> None:
        self.episodes: list[Episode] = []
        self.voices: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.speech: Counter[str] = Counter()
        self.subjects: Counter[str] = Counter()
        self.leading: list[str] = []
        # For each episode, its `reach` when it was new.
        self.reaches: list[float] = []
        self.things: Counter[str] = Counter()
        self.sure_things: Counter[str] = Counter()
        # The places in `episodes` of those that name each thing.
        self.sightings: defaultdict[str, list[int]] = defaultdict(list)
        self.unread = 0
        # By its opening fact, the place of the episode that opened each thread, and of that which paid it off.
        self.opened: dict[Fact, int] = {}
        self.closed: dict[Fact, int] = {}
        for episode in episodes:
            self.add(episode)

    def __len__(self) -> int:
        return len(self.episodes)

    def reach(self, episode: Episode) -> float:
        """The part that the story's leading subjects have among an episode's."""
        return sum(episode.subjects[word] for word in self.leading) / episode.subjects.total()

    def add(self, episode: Episode) -> None:
        for who, voice in episode.voices.items():
            self.voices[who].update(voice)
            self.speech.update(voice)
        if episode.language == "en":
            self._add_english(episode)
        for page in episode.pages:
            self.unread += not page.read
            self.opened.update(dict.fromkeys(page.opens, len(self)))
            self.closed.update(dict.fromkeys(page.closes, len(self)))
        self.episodes.append(episode)

    def _add_english(self, episode: Episode) -> None:
        if min(episode.subjects.total(), self.subjects.total()) >= ENOUGH_SUBJECTS:
            self.reaches.append(self.reach(episode))
        self.subjects.update(episode.subjects)
        self.leading = leading_of(self.subjects)
        self.things.update(episode.things)
        self.sure_things.update(episode.sure_things)
        for noun in episode.things:
            self.sightings[noun].append(len(self))
