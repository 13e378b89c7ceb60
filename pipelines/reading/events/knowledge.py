"""What people come to know, and the rules of their world."""

from collections.abc import Iterator

from pipelines.reading.events import words
from pipelines.reading.events.lives import deaths
from pipelines.reading.events.parts import Clause, ids
from pipelines.reading.events.telling import Telling
from story.event import Event

_LONGEST_RULE = 40
_LONGEST_NEWS = 25


def learning(clause: Clause, telling: Telling) -> Iterator[Event]:
    """In "told Bo that …", "found out where …" and "told Bo about the cave"."""
    if not clause.true or clause.habitual or clause.aside or clause.form == "ing":
        return
    if clause.means("telling"):
        hearer = clause.subject if clause.passive else next(iter(clause.objects), None)
    elif clause.means("confiding"):
        hearer = clause.after("to")
    else:
        hearer = clause.subject if clause.means("learning") else None
    if hearer and (news := _news(clause, max(hearer.each[-1].end, clause.at + 1), telling)):
        yield from (telling.event("learn", who=who, value=news) for who in ids(hearer))


def _news(clause: Clause, start: int, telling: Telling) -> str:
    sentence = telling.sentence
    start += sentence.word(start) in ("out", "all")
    source = clause.after("from")
    start = source.end if source and source.start == start + 1 else start
    word, told = sentence.word(start), telling.under(clause, "that")
    if word == "about" and (topic := clause.after("about")):
        plain = topic.head.character or topic.sorts - {"abstract", "time"} or topic.proper
        return (
            telling.text[sentence.tokens[start].start : sentence.tokens[topic.end - 1].end] if plain else ""
        )
    # "Heard Bo laugh" is no news.
    unlinked = told and told.subject and told.subject.start == start and clause.verb != "hear"
    if word not in ("where", "who") and not (unlinked or (word == "that" and told)):
        return ""
    said = telling.words_from(start + (word == "that"))
    # "When she heard that he had gone, she wept."
    said = said.partition(",")[0] if clause.lesser else said
    # Out of its sentence, "it" could be anything.
    return said if len(said.split()) > 2 and said.split()[0].lower() not in ("it", "they", "this") else ""


def is_rule(telling: Telling) -> bool:
    """As are "no flame can burn here", "only children may enter" and "it was forbidden to sing"."""
    sentence, said = telling.sentence, telling.following(0, _LONGEST_RULE)
    main = next((clause for clause in sentence.clauses if not clause.aside), None)
    if not main or not main.subject or main.subject.who or main.veiled or len(said) == _LONGEST_RULE:
        return False
    subject = main.subject
    nobody = subject.opener == "no" or subject.head.word == "nobody"
    only = "only" in (sentence.word(subject.start - 1), *subject.describing[:1]) and not subject.number
    any_such = subject.plural and not (subject.determined or subject.number or subject.describing)
    if main.means("forbidding") and main.passive:
        return nobody or only or any_such or subject.head.word == "it"
    if main.verb == "be" and any(noun.word in words.listed("law") for noun in (subject, *main.objects)):
        return main.true and sentence.word(main.end) in ("that", ":") and len(sentence.clauses) > 1
    idiom = any(clause.means("veiling") or clause.means("no_rule") for clause in sentence.clauses)
    if idiom or not {"as", "than", "such", "so", "have"}.isdisjoint(said):
        return False
    if said[:2] == ["anyone", "who"]:
        return main.modal in ("", "will", "would", "must") and not main.earlier
    lasting = main.modal in ("can", "may") or (main.modal == "could" and (main.has("ever") or only))
    return lasting and (nobody or only or (any_such and main.denied))


def is_revelation(telling: Telling) -> bool:
    """Whether a speech tells its hearers something that the plot may turn on."""
    said, first = telling.following(0, _LONGEST_NEWS), next(iter(telling.sentence.clauses), None)
    # Out of its speech, "he" could be anyone.
    if not first or not first.true or not first.subject or (first.subject.pronoun and not first.subject.who):
        return False
    marked = not words.listed("revealing").isdisjoint(said) or any(deaths(first, telling))
    return marked and 3 < len(said) < _LONGEST_NEWS
