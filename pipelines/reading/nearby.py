"""Tells whom a noun means: someone who is already about, or someone new."""

from dataclasses import dataclass

from pipelines.reading import appearances, doings, lexicon
from pipelines.reading.clauses import PRONOUNS
from pipelines.reading.someone import Someone, synonyms
from pipelines.reading.tokens import Token, at
from story.cast import Cast


@dataclass(frozen=True)
class Nearby:
    cast: Cast
    # Those of the last clause, of this page so far, and of the page before.
    subjects: list[Someone]
    here: list[Someone]
    before: list[Someone]

    def described(self, tokens: list[Token], index: int) -> list[Someone]:
        token, first = tokens[index], appearances.phrase_start(tokens, index)
        opener = at(tokens, first - 1)
        if token.word in ("parents", "family", "grandparents") and (
            opener.possessive or opener.word in doings.listed("definite")
        ):
            # A farmer's family is not his parents.
            owner = self._owner(opener)
            if not (owner and owner.grown):
                grand = "grand" * token.word.startswith("grand")
                return [self.identified(Someone(noun=grand + noun), opener) for noun in ("mother", "father")]
            return []
        if first == index and opener.word in ("the", "both") and (known := self._known_as(token.word)):
            return known
        words = [
            word.word
            for word in tokens[max(0, first - 1) : index]
            if not (token.text.istitle() and word.text.istitle())
        ]
        one = Someone(noun=token.word, describing=appearances.kept(words), new=opener.indefinite)
        return [self.identified(one, opener)]

    def _known_as(self, plural: str) -> list[Someone]:
        """ "The animals" and "both girls" are those whom we know by name, if we know several."""
        near, noun = {one.key: one for one in (*self.before, *self.here)}, doings.one_of(plural)
        if noun == plural or plural in near or noun not in ("animal", *lexicon.listed("anyone")):
            return []
        fitting = [
            o for o in near.values() if o.who and (o.species if noun == "animal" else o.might_be(noun))
        ]
        return fitting if len(fitting) > 1 else []

    def identified(self, one: Someone, opener: Token) -> Someone:
        """Whom a noun means, if it is someone already known."""
        near = [*self.here, *self.before]
        owner = self._owner(opener)
        one.owner = owner
        general, known = one.noun in lexicon.listed("anyone"), not one.new and opener.word != "one"
        same = [
            who for who in self.cast if any(synonyms(one.noun) & synonyms(w) for w in (who.kind, *who.names))
        ]
        fitting = [each for each in near if each.might_be(one.noun) and not (owner and owner.key == each.key)]
        if "old" in one.describing:
            fitting = [
                each for each in (*near, *map(Someone, self.cast)) if each.old and each.might_be(one.noun)
            ]
        if opener.word == "one" and (
            group := [each for each in near if each.several and each.kind == one.noun]
        ):
            return group[0]
        if general and known and fitting and (not one.describing or opener.word == "the"):
            # "The girl" who was "a girl" a page ago is still not the one with a name.
            return max(fitting, key=lambda each: (each.kind == one.noun, each.sex == one.sex))
        # Of all the women in a story, "this woman" is not one who is far away.
        same = [who for who in same if not general or who.name.lower().endswith(one.noun)]
        if same and not one.new and not doings.count_in([opener.word]):
            # Papa is "his father" sooner than another who is a father.
            return Someone(
                min(same, key=lambda who: (all(each.key != who.id for each in self.here), " " in who.name))
            )
        if met := [each for each in near if not each.who and synonyms(each.noun) & synonyms(one.noun)]:
            met[0].describing = one.describing if doings.count_in(one.describing) else met[0].describing
            met[0].new, met[0].owner = met[0].new or one.new or general, one.owner
            return met[0]
        # A hen's mother is a hen, and so are her friends. Beside a child, "the teacher" is no hen.
        if not one.new and (doings.is_kin(one.noun) or one.noun in doings.listed("fellows")):
            beasts = [each.species for each in ([owner] if owner else (*self.subjects, *near))]
            one.describing += tuple(set(beasts[:1]) - set(one.describing)) * all(beasts)
        return one

    def _owner(self, opener: Token) -> Someone | None:
        if opener.character:
            return Someone(opener.character)
        near = (*self.subjects, *self.here, *self.before)
        sexes = (PRONOUNS[opener.word], "unknown") if opener.word in PRONOUNS else ()
        return next((one for one in near if one.sex in sexes and not one.several), None)
