"""A series bible comes in as cast and facts."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import calls

from pipelines.reading.bible import read_bible
from pipelines.reading.profiles import Row

HEADED = """# Saltmarsh: Series Bible

## Premise
A keeper finds that her lighthouse is sending messages.

## Main Characters

### Mara Voss
The keeper, a woman of 34 who owns a cat. She has green eyes.
- Also known as: Skipper
- Weakness: Cannot swim.

### Old Tam
Gender: male
He died in the great storm. His daughter's red hair is famous.

## Rules of the World
- The lamp never goes out.
- Nobody crosses the marsh at night.
"""
LISTED = """SALTMARSH - SHOW BIBLE

Logline: A keeper finds that her lighthouse is sending messages.

CHARACTERS

MARA "SKIPPER" VOSS - the keeper, a woman of 34. Green-eyed. Cannot swim.
OLD TAM - a man of 70, deceased.

FACTS

The lamp never goes out.
Nobody crosses the marsh at night.
"""
TABLE = """# Saltmarsh bible

## Premise
A keeper finds that her lighthouse is sending messages.

## Cast

| Name | Sex | Eyes | Nickname | Notes |
|---|---|---|---|---|
| Mara Voss | F | green | Skipper | Cannot swim. |
| Old Tam | M | | | Dead. |

## Canon
1. The lamp never goes out.
2. Nobody crosses the marsh at night.
"""


def bring(studio, folder, files, **options):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return studio.import_files([folder / name for name in files], **options)[0]


def facts(studio, story):
    book = studio.open(story)
    return {
        (book.cast.name_of(f.entity.who), f.entity.thing, f.attribute, f.value)
        for f in book.world_before(0).facts()
    }


@pytest.mark.parametrize(("name", "text"), [("notes.md", HEADED), ("notes.txt", LISTED), ("notes.md", TABLE)])
def test_each_layout_gives_the_same_cast_and_facts(studio, tmp_path, name, text):
    story = bring(studio, tmp_path, {name: text}).story
    shown, known = studio.show(story), facts(studio, story)
    assert (shown["title"].lower(), shown["pages"]) == ("saltmarsh", [])
    assert shown["premise"] == "A keeper finds that her lighthouse is sending messages."
    assert [(who["name"], who["sex"]) for who in shown["cast"]] == [
        ("Mara Voss", "female"),
        ("Old Tam", "male"),
    ]
    assert studio.open(story).cast.named("Mara").description.endswith(" with green eyes")
    assert {alias.title() for alias in shown["cast"][0]["aliases"]} == {"Skipper", "Mara", "Voss"}
    assert {fact for fact in known if fact[2] != "note"} == {
        ("Mara Voss", "eyes", "colour", "green"),
        ("Mara Voss", "", "can swim", "no"),
        ("Old Tam", "", "life", "dead"),
        (None, "", "rule", "The lamp never goes out."),
        (None, "", "rule", "Nobody crosses the marsh at night."),
    }
    assert not any(fact[2] == "note" for fact in known if not fact[0])
    assert any(fact[0] == "Mara Voss" and "Cannot swim" in fact[3] for fact in known)


def test_episodes_beside_it_know_its_cast_and_are_checked_against_it(studio, tmp_path):
    story = studio.new("Saltmarsh", "drama").id
    bring(
        studio, tmp_path, {"a1.txt": "MARA: Who is there?\nTAM: Only me.\n", "bible.md": HEADED}, into=story
    )
    studio.check(story, ["continuity"])
    shown = studio.show(story)
    assert [line["speaker"] for line in shown["pages"][0]["lines"]] == ["Mara Voss", "Old Tam"]
    (finding,) = shown["pages"][0]["findings"]
    assert (finding["earlier_page"], finding["earlier_quote"]) == (None, "He died in the great storm.")


def test_it_joins_a_cast_that_is_there_and_leaves_the_living_alive(studio, tmp_path):
    story = bring(studio, tmp_path, {"a1.txt": "MARA: Who is there?\nTAM: Only me.\n"}).story
    bring(studio, tmp_path, {"bible.md": HEADED}, into=story)
    book = studio.open(story)
    assert [(who.name, who.sex) for who in book.cast] == [("Mara", "female"), ("Tam", "male")]
    assert len(book) == 1 and not any(fact[2] == "life" for fact in facts(studio, story))
    studio.undo(story)
    assert not facts(studio, story) and not studio.open(story).story.premise


def test_a_revised_bible_replaces_its_facts(studio, tmp_path):
    story = bring(studio, tmp_path, {"bible.md": HEADED}).story
    notes = bring(studio, tmp_path, {"bible.md": HEADED.replace("green eyes", "grey eyes")}, into=story).notes
    assert [fact[3] for fact in facts(studio, story) if fact[1]] == ["grey"]
    assert len(studio.open(story).cast) == 2 and any("green eyes" in note for note in notes)
    studio.edit(story).remove_fact(
        next(key for key, each in studio.open(story).given.items() if each.fact.value == "dead")
    )
    assert not any(fact[2] == "life" for fact in facts(studio, story))


def test_the_authors_word_outlasts_a_revised_bible(studio, tmp_path):
    story = bring(studio, tmp_path, {"bible.md": HEADED}).story
    keys = {fact.value: fact.key for fact in studio.open(story).world_before(0).facts()}
    studio.edit(story).remove_fact(keys["dead"])
    studio.edit(story).correct_fact(keys["green"], "hazel")
    before = facts(studio, story)
    bring(studio, tmp_path, {"bible.md": HEADED + "- The marsh is wide.\n"}, into=story)
    assert facts(studio, story) == {*before, (None, "", "note", "The marsh is wide.")}


def test_the_writer_is_told_what_bears_on_the_page(studio, home, tmp_path):
    story = bring(studio, tmp_path, {"bible.md": HEADED}).story
    studio.next(story, "Mara wades into the marsh")
    prompt = calls(home, "parrot")[1]["prompt"]
    assert (
        "Cannot swim" in prompt
        and "Nobody crosses the marsh at night." in prompt
        and "great storm" not in prompt
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Bible stories.txt", "Noah built a boat.\n\n“Come in,” said Noah."),
        (
            "play.txt",
            "CHARACTERS\nMOLE - a digger\nVOLE - his friend\n\nSETTING\nA burrow.\n\n"
            "MOLE: Hello.\nVOLE: Hello.\nMOLE: Tea?\nVOLE: Yes.\n",
        ),
    ],
)
def test_a_story_is_not_taken_for_one(studio, tmp_path, name, text):
    story = bring(studio, tmp_path, {name: text}).story
    assert len(studio.open(story)) and not studio.open(story).given


def test_the_author_can_say_which_it_is(studio, tmp_path):
    assert len(studio.open(bring(studio, tmp_path, {"a.md": HEADED}, bible=False).story))
    story = bring(studio, tmp_path, {"b.txt": "The moon is green here."}, bible=True).story
    assert facts(studio, story) == {(None, "", "note", "The moon is green here.")}


ROWS = [
    "Characters",
    "World",
    "Premise",
    "Mara",
    "Zed: a tall ogre",
    "- Eyes: blue",
    "Age: 9",
    "It rains kippers.",
    "| Quill | sly |",
    "(",
    "—",
    "The Crew",
]


@given(st.lists(st.builds(Row, st.sampled_from(ROWS), st.sampled_from([None, None, 1, 2, 3])), max_size=12))
def test_no_word_is_dropped_but_a_sections_name(rows):
    bible = read_bible(rows)
    kept = " ".join([bible.premise, *(who.name for who in bible.cast), *(fact.value for fact in bible.facts)])
    wanted = set(re.findall(r"\w+", " ".join(row.text for row in rows))) - {
        "Characters",
        "World",
        "Premise",
        "The",
    }
    assert wanted <= set(re.findall(r"\w+", kept))


def test_each_fact_and_name_goes_to_its_own_character(studio, tmp_path):
    text = (
        "Harbour Lights bible\n\nCHARACTERS\n\nMAGGIE DOYLE\nAge: 52\nHair: red\nEveryone calls her Mags.\n\n"
        "ALAN COLE\nRole: detective\nHis wife has blue eyes.\n\nMAGGIE'S MUM - 80, deaf\n\nEPISODES\nEp 2 - Cole drowns.\n"
    )
    imported = bring(studio, tmp_path, {"notes.txt": text})
    assert not any("left out" in note for note in imported.notes)
    story = imported.story
    book, known = studio.open(story), facts(studio, story)
    assert book.story.title == "Harbour Lights"
    assert [who.names for who in book.cast] == [
        ("Maggie Doyle", "Mags", "Maggie", "Doyle"),
        ("Alan Cole", "Alan", "Cole"),
        ("Maggie's Mum",),
    ]
    assert [fact for fact in known if fact[2] != "note"] == [("Maggie Doyle", "hair", "colour", "red")]
    assert (None, "", "note", "Ep 2 - Cole drowns.") in known
