"""Who is in sight on each page of a story, from its words alone."""

import pytest

from story.story import Story
from studio.manuscripts.manuscript import Chapter, Manuscript, Page, Stated
from studio.manuscripts.reading import Reader


def read(*texts, language="en"):
    """The cast by name, and each page's visible parts by name with its things."""
    reader = Reader(Story(id="s", title="T", language=language))
    reader.read(
        Manuscript(
            Stated(),
            episodes=(Chapter(title="", pages=tuple(Page(text=text) for text in texts)),),
            paged=True,
        )
    )
    names = {who.id: who.name for who in reader.newcomers}
    plans = [page.revision.plan for page in reader.episodes[0].pages]
    seen = [
        ({names[part.character]: part for part in plan.parts if part.visible}, plan.things) for plan in plans
    ]
    return {who.name: who for who in reader.newcomers}, seen


OPENING = (
    "Pia had a brother. “Come on,” said Pia. “Wait,” said Tom. She laughed at him.",
    "Pia was a kind girl.",
)


@pytest.mark.parametrize(
    ("text", "there"),
    [
        ("She walked home.", {"Pia"}),
        ("Then he came running.", {"Tom"}),
        ("Pia missed Tom.", {"Pia"}),
        ("Pia thought about Tom all day.", {"Pia"}),
        ("Pia walked past Tom’s house.", {"Pia"}),
        ("“Where is Tom?” asked Pia.", {"Pia"}),
        ("“Tom, look at this!” said Pia.", {"Pia", "Tom"}),
        ("The rain fell.", {"Pia"}),
    ],
)
def test_only_those_in_sight_are_shown(text, there):
    assert set(read(*OPENING, text)[1][-1][0]) == there


def test_each_has_their_own_feeling_and_deed():
    parts, _ = read(*OPENING, "Pia was angry and ran away, but Tom laughed. He carried the basket.")[1][-1]
    assert (parts["Pia"].emotion, parts["Pia"].action) == ("angry", "running away")
    assert (parts["Tom"].emotion, parts["Tom"].action) == ("happy", "carrying the basket")


def test_what_is_denied_or_only_wanted_is_not_done():
    parts, _ = read(*OPENING, "Pia wanted to fly. She could not swim.")[1][-1]
    assert parts["Pia"].action == ""


def test_those_with_no_name_are_counted_and_carry_over():
    _, pages = read("A farmer had three white goats.", "He slept under a tree.", "The children were dancing.")
    assert [things for _, things in pages] == [
        ("farmer", "three white goats"),
        ("tree", "sleeping farmer"),
        ("happy dancing children",),
    ]


def test_a_noun_for_one_of_the_cast_is_nobody_new():
    _, pages = read("“Hello,” said Papa. Pia was a brave girl.", "Pia hugged her father.")
    assert [(set(parts), things) for parts, things in pages] == [({"Pia", "Papa"}, ())] * 2


def test_an_animals_family_and_friends_are_of_its_kind():
    cast, pages = read(
        "Dot the duck was small. Dot sat down.", "“Swim,” said Mama.", "Dot played with her friends."
    )
    assert cast["Mama"].description == "a duck mama"
    assert pages[-1][1] == ("duck friends",)


def test_a_boys_grandmother_is_no_animal():
    cast, _ = read("Heron stood still. Heron waited. Heron saw Sam.", "Sam waved. “Come in,” said Gogo.")
    assert (cast["Gogo"].look, cast["Gogo"].sex) == ("", "female")


def test_a_kind_that_is_told_pages_later_counts_from_the_first():
    cast, _ = read(
        "On Sundays, April walked with Rufus.",
        "April sat down. Rufus barked.",
        "April smiled in her wheelchair.",
    )
    assert set(cast) == {"April", "Rufus"}
    assert (cast["Rufus"].kind, cast["April"].look) == ("dog", "with a wheelchair")


def test_a_stranger_who_gives_his_name_is_one_man():
    cast, pages = read(
        "Pia sat down. A man walked up. “I’m Thomas,” said the man.", "Thomas gave Pia a book."
    )
    assert {name: who.kind for name, who in cast.items()} == {"Pia": "", "Thomas": "man"}
    assert (set(pages[0][0]), pages[0][1]) == ({"Pia", "Thomas"}, ())


def test_the_teller_is_in_the_picture():
    _, named = read("My name is Zara. I am six.", "“Zara, come!” calls Mother.", "I jump.")
    assert {name: part.action for name, part in named[-1][0].items()} == {"Zara": "jumping"}
    assert read("I have a dog.", "I jump.")[1][-1][1] == ("jumping child",)


def test_another_languages_words_bring_nobody_in():
    _, pages = read("Entonces me levanté muy temprano y me fui.", language="es")
    assert pages == [({}, ())]
