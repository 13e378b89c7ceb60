"""What people come to know, and the rules of their world."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.grammar import Clause
from pipelines.reading.events.telling import Telling, ids
from pipelines.reading.tokens import at
from story.event import Event


def learning(clause: Clause, telling: Telling) -> Iterator[Event]:
    """ "Told Bo that …", "found out that …", "told Bo about the cave"."""
    if not clause.true or clause.form == "ing":
        return
    if clause.means("telling"):
        hearers = ids(clause.subject if clause.passive else next(iter(clause.objects), None))
    elif clause.means("confiding"):
        hearers = ids(clause.after("to"))
    else:
        hearers = ids(clause.subject) if clause.means("learning") else []
    if hearers and (news := _news(clause, telling)):
        yield from (telling.event("learn", who=who, value=news) for who in hearers)


def _news(clause: Clause, telling: Telling) -> str:
    tokens = telling.sentence.tokens
    for other in telling.sentence.clauses:
        if other.parent is clause and other.subject and other.link in ("that", "where"):
            start = other.subject.start - (other.link == "where")
            stated = at(tokens, start - 1).word == "that" or clause.verb != "hear"
            # Out of its sentence, "he" could be anyone.
            return _with_names(start, telling) if stated and start > clause.at else ""
    topic = clause.after("about")
    if topic and not topic.pronoun and topic.head.is_content:
        return " ".join(
            ["about", *telling.text[tokens[topic.start].start : tokens[topic.end - 1].end].split()]
        )
    return ""


def _with_names(start: int, telling: Telling) -> str:
    said = telling.words_from(start)
    first = telling.sentence.tokens[start].word
    return "" if first in ("it", "they", "this") or len(said.split()) < 3 else said


def is_rule(telling: Telling) -> bool:
    """ "No flame can burn here", "only children may enter", "it was forbidden to sing"."""
    sentence = telling.sentence
    main = next((c for c in sentence.clauses if c.link not in ("who", "which", "that", "to")), None)
    if not main or not main.subject or len(sentence.tokens) > 40 or main.subject.who:
        return False
    subject, before = main.subject, at(sentence.tokens, main.subject.start - 1).word
    nobody = subject.opener == "no" or subject.head.word in ("nobody", "nothing")
    only = "only" in (before, *subject.describing[:1])
    if main.means("forbidding") and main.passive and not main.veiled:
        return nobody or only or subject.head.word == "it" or (subject.plural and subject.new)
    if (
        main.verb == "be"
        and main.true
        and any(n.word in words.listed("law") for n in (subject, *main.objects))
    ):
        return any(other.parent is main or other.at > main.at for other in sentence.clauses)
    if (
        main.veiled
        or main.means("veiling")
        or main.verb in ("be", "have", "see", "help", "do", "understand", "resist", "blame")
    ):
        return False
    lasting = main.modal in ("can", "may") or (main.modal == "could" and ("ever" in main.words or only))
    return (
        (nobody or only) and lasting and not main.earlier and "have" not in [t.word for t in sentence.tokens]
    )


def is_revelation(telling: Telling) -> bool:
    """Whether a speech tells its hearers something that the plot may turn on."""
    said = [token.word for token in telling.sentence.tokens]
    stated = [clause for clause in telling.sentence.clauses if clause.true]
    marked = not words.listed("revealing").isdisjoint(said)
    return (
        bool(stated)
        and marked
        and 3 < len(said) < 25
        and said[0] not in ("it", "they", "he", "she", "that", "and")
    )
