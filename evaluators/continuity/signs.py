"""The signs, short of reading them with a model, that two statements are about one thing and disagree."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import JaroWinkler

from evaluators.continuity.statement import Statement

Signs = dict[str, float]
# The cue of the earlier statement, and that of the later one, in each kind of conflict.
_LASTING = "death departure loss inability law absolute negation placing stating giving"
_PATTERNS = (
    *((cue, None) for cue in _LASTING.split()),
    *((None, cue) for cue in ("ignorance", "unmoved", "negation", "sameness")),
    ("inability", "perceiving"),
    ("placing", "unmoved"),
    ("looks", "looks"),
    ("hair", "hair"),
    ("telling", "ignorance"),
)
# These colour the passages around them.
_SPREADING = {"remembered", "lying", "unreal", "changing", "absolute", "lapse"}
TIMES = {"weekday", "month", "season", "hour", "age"}
_USUAL_WORDS = 24
_EXPLAINING = ("changing", "lying", "loss", "remembered", "lapse")


class Rarity:
    """A word that few of these statements have ties two of them together."""

    def __init__(self, among: Sequence[Statement]) -> None:
        self._counts = Counter(topic for each in among for topic in each.topics)
        self.first = {topic: each for each in reversed(among) for topic in each.topics}

    def of(self, topics: Collection[str]) -> float:
        """From 0, for none, towards 1."""
        return 1 - math.prod(1 - 0.7 / math.sqrt(max(1, self._counts[topic] - 1)) for topic in topics)


@dataclass(frozen=True)
class Pair:
    earlier: Statement
    later: Statement
    between: Sequence[Statement]
    # The cosine of their meanings.
    likeness: float
    rarity: Rarity

    @property
    def shared(self) -> set[str]:
        return self.earlier.topics & self.later.topics

    def signs(self) -> Signs:
        earlier, later = self.earlier, self.later
        ties = self._ties()
        found = {
            **ties,
            **self._entities(),
            **self._values(ties),
            **self._wording(ties),
            **self._explanations(),
        }
        for side, each in (("earlier", earlier), ("later", later)):
            found[f"{side} length"] = math.log(len(each.words) + 1) / 3
            # A long sentence has many cues by chance.
            found[f"{side} overlong"] = max(0, math.log((len(each.words) + 1) / _USUAL_WORDS))
            found |= {f"{side} {cue}": 1 for cue in each.cues}
            found |= {
                f"{where} {side}: {cue}": 1
                for where, cues in each.neighbours.items()
                for cue in cues & _SPREADING
            }
            found |= {
                f"{side} {cue}: beside": self.rarity.of(topics & self.shared)
                for cue, topics in each.beside.items()
            }
        for first, second in _PATTERNS:
            if first in (None, *earlier.cues) and second in (None, *later.cues):
                name = f"{first or 'any'}, {second or 'any'}"
                found |= {name: 1, **{f"{name}: {tie}": size for tie, size in ties.items()}}
        return {name: float(size) for name, size in found.items() if size}

    def _ties(self) -> Signs:
        earlier, later, rare = self.earlier, self.later, self.rarity.of
        about = earlier.terms | (earlier.nearby if earlier.leans_on else set())
        return {
            "name": rare(earlier.subjects & later.everyone),
            "doer": bool(later.doers & earlier.subjects),
            # They have done nothing since.
            "returns": bool(
                later.doers & earlier.subjects - {name for each in self.between for name in each.doers}
            ),
            "owned": rare(later.owned & about),
            "noun": rare(earlier.nouns & later.terms | later.nouns & about),
            "term": rare(earlier.terms & later.terms),
            "likeness": max(0, self.likeness),
        }

    def _entities(self) -> Signs:
        """Whether they are about the same one, or only the same kind."""
        earlier, later, rare = self.earlier, self.later, self.rarity.of
        was, now = earlier.passage, later.passage
        return {
            "both name": rare({*was.names} & {*now.names}),
            "both imply": bool(earlier.everyone & later.everyone),
            "others": bool(earlier.everyone and later.everyone and not earlier.everyone & later.everyone),
            "earlier names more": bool({*was.names} - later.everyone),
            "later names more": bool({*now.names} - earlier.everyone),
            "one speaker": bool(was.speaker and was.speaker == now.speaker),
            "both said": bool(was.speaker and now.speaker),
            "nearby earlier": rare(earlier.nearby & later.topics),
            "nearby later": rare(later.nearby & earlier.topics),
            "other sex": bool(earlier.sex and later.sex and earlier.sex != later.sex),
            "same subject": bool(earlier.subjects & later.subjects),
            "brought in": rare(earlier.fresh & later.terms),
            "another": rare(later.fresh & earlier.terms),
            "settled": rare({*was.settles} & later.topics),
            "first met": self.rarity.of(
                {topic for topic in self.shared if self.rarity.first[topic] is earlier}
            ),
            "echo": max(0, len(earlier.terms & later.terms) - 2) / 3,
            "paraphrase": max(0, self.likeness - 0.65) * 5,
        }

    def _wording(self, ties: Signs) -> Signs:
        """One thing or person under two descriptions, or one description under two names."""
        earlier, later = self.earlier, self.later
        modified = {
            t for t, words in later.modifiers.items() if words.isdisjoint(earlier.modifiers.get(t, words))
        }
        recast = [
            name
            for name, roles in later.roles.items()
            if roles - earlier.roles.get(name, roles) and earlier.roles[name] - roles
        ]
        gone = [name for name in earlier.passage.names if name not in later.everyone]
        come = [name for name in later.passage.names if self.rarity.first[name] is later]
        renamed = [(old, new) for old in gone for new in come]
        alike = max((JaroWinkler.similarity(old, new) for old, new in renamed), default=0.5)
        return {
            "modifier differs": self.rarity.of(modified),
            "modifier differs: owned": self.rarity.of(modified & later.owned),
            "role differs": bool(recast),
            "new name": bool(renamed),
            "new name: noun": bool(renamed) * ties["noun"],
            "new name: same role": any(
                earlier.roles.get(old, set()) & later.roles.get(new, set()) for old, new in renamed
            ),
            "new name: alike": 2 * alike - 1,
        }

    def _values(self, ties: Signs) -> Signs:
        found: Signs = {}
        for kind in sorted(self.earlier.values.keys() & self.later.values.keys()):
            first, second = self.earlier.values[kind], self.later.values[kind]
            gone, come = first.keys() - second.keys(), second.keys() - first.keys()
            if gone and come:
                beside = self.rarity.of(
                    {t for v in gone for t in first[v]} & {t for v in come for t in second[v]}
                )
                found |= {f"{kind} differs": 1, f"{kind} differs: beside": beside}
                found["differs: beside"] = max(found.get("differs: beside", 0), beside)
                found |= {f"differs: {tie}": size for tie, size in ties.items()}
                if kind in TIMES:
                    told = any(kind in each.values for each in self.between)
                    brief = "briefly" in self.later.cues
                    found |= {
                        f"{kind} differs: briefly": brief,
                        "time differs": 1,
                        "time differs: briefly": brief,
                        "time differs: untold": not told,
                        "time differs: briefly, untold": brief and not told,
                    }
                about = [each.values.get(kind, {}) for each in self.between if each.topics & self.shared]
                found["new value met"] = found.get("new value met") or any(
                    come & each.keys() for each in about
                )
                found["third value met"] = found.get("third value met") or any(
                    each.keys() - gone - come for each in about
                )
            elif not gone and not come:
                found["agrees"] = 1
        return found

    def _explanations(self) -> Signs:
        """How closely what came between touches on both."""
        found: Signs = {
            "dwelt on": math.log1p(sum(bool(each.terms & self.shared) for each in self.between)) / 2
        }
        for each in self.between:
            if each.topics.isdisjoint(self.later.topics):
                continue
            touches = self.rarity.of(each.topics & self.shared)
            leads = self.rarity.of(each.topics & self.later.topics - self.shared) * bool(
                each.topics & self.earlier.topics
            )
            sizes = {"between": touches, "between leads on": leads}
            sizes |= {f"between {cue}": touches for cue in _EXPLAINING if cue in each.cues}
            sizes |= {f"between {cue} leads on": leads for cue in _EXPLAINING if cue in each.cues}
            found |= {name: max(size, found.get(name, 0)) for name, size in sizes.items()}
        return found
