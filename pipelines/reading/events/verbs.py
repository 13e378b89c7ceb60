"""Reads a verb with its helpers, for its tense, voice and mood."""

from pipelines.reading.events import words
from pipelines.reading.events.parts import Clause, Noun
from pipelines.reading.tokens import Token, at


def is_finite(tokens: list[Token], index: int, subject: Noun | None = None) -> bool:
    """Whether a verb that this subject could have comes next."""
    token = at(tokens, _past_adverbs(tokens, index))
    verb = words.verb_of(token)
    many = subject and (subject.others or subject.plural or subject.head.word in ("i", "we", "they", "you"))
    forms = ("past", "present", "base") if many else ("past", "present")
    return token.word in words.listed("modal") or bool(verb and verb.form in forms)


def read_verb(tokens: list[Token], index: int, clause: Clause) -> None:
    """Fill in the clause from the verb that starts here."""
    helpers: list[words.Verb] = []
    while True:
        token, after = tokens[index], _past_adverbs(tokens, index + 1)
        verb = words.verb_of(token) or words.Verb(token.word, "base")
        if token.word in words.listed("modal"):
            clause.modal, verb = token.word, words.Verb(token.word, "present")
        elif not _helps(verb.lemma, at(tokens, after)):
            break
        for adverb in tokens[index + 1 : after]:
            clause.note(adverb.word)
        if not words.verb_of(at(tokens, after)):
            break
        helpers.append(verb)
        index = after
    clause.verb, clause.at, clause.end = verb.lemma, index, index + 1
    clause.form = helpers[0].form if helpers else verb.form
    clause.ongoing = bool(helpers) and verb.form == "ing"
    clause.passive = bool(helpers) and helpers[-1].lemma == "be" and not clause.ongoing
    clause.earlier |= ("have", "past") in helpers or (clause.has("once") and verb.lemma in ("have", "own"))


def share_mood(clause: Clause, main: Clause) -> None:
    """A verb with no subject of its own has the last one's, and may have its helpers too."""
    clause.subject = main.subject
    clause.habitual |= main.habitual
    if clause.link == "but":
        return
    helped = clause.form not in ("past", "present") or clause.verb in words.listed("unchanging")
    clause.veiled |= main.veiled
    clause.earlier |= main.earlier and (helped or clause.verb != "be")
    clause.modal = clause.modal or (main.modal if helped else "")
    clause.denied |= main.denied and helped and clause.form != "ing"
    clause.passive |= clause.form == "participle" and not main.earlier


def _past_adverbs(tokens: list[Token], index: int) -> int:
    while words.is_adverb(at(tokens, index)):
        index += 1
    return index


def _helps(lemma: str, token: Token) -> bool:
    verb = words.verb_of(token)
    if not verb or lemma not in ("be", "have", "do"):
        return False
    if lemma == "do":
        return verb.lemma == token.word
    done = verb.form in ("past", "participle") or token.word in ("come", "run", "become")
    return done or (verb.form == "ing" and lemma == "be")
