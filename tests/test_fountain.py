"""Fountain, in and out."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from importing import imported, noted, read, script, texts, titles
from screenplain.parsers.fountain import parse
from screenplain.types import Action, Dialog
from scripted import story_of

from studio.api import Studio

GAP = "  "
SCRIPT = f"""Title: _**The Find**_
Credit: Written by
Author: Ann Lee
Draft date: 1 May

# Gulls
= Mole finds a tin.

FADE IN:

INT. KITCHEN - NIGHT #1#

Rain on the *tin* roof. [[Too wet?]] It costs 2*3 or \\*more\\*.

MOLE (V.O.)
(whispering)
I found it.
[[a row of its own]]
NOTE: it is mine.
{GAP}
All mine.

@McVole ^
Put it back.

/* MOLE
Cut this. */

!BANG
The door flies open.

SFX: thunder

> Burn to white.

## The chase

.the cellar

FRIDAY
~Row, row,
~row your boat

@黒澤
はい。

===

Later.

# Home

ext. garden - day

MOLE & MCVOLE
Home!

> THE END <
"""


def exported(studio, story, path, **options):
    studio.export(story, path, overwrite=True, **options)
    return path.read_text(encoding="utf-8")


def shape(book):
    lines = [
        [(line.kind, line.text.strip(), line.delivery) for line in sheet.revision.lines] for sheet in book
    ]
    return book.story.title, [(run.title, run.pages) for run in book.episodes], script(book), lines


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_every_element_is_read(studio, tmp_path, encoding, ending):
    book = imported(studio, tmp_path / "a.fountain", SCRIPT.replace("\n", ending).encode(encoding))
    assert (book.story.title, book.imprint.author, book.story.form) == ("The Find", "Ann Lee", "drama")
    assert [(run.title, len(run.pages)) for run in book.episodes] == [("Gulls", 3), ("Home", 1)]
    assert script(book) == [
        ("cue", "FADE IN:"),
        ("cue", "INT. KITCHEN - NIGHT"),
        ("narration", "Rain on the tin roof. It costs 2*3 or *more*."),
        ("Mole", "I found it. NOTE: it is mine."),
        ("Mole", "All mine."),
        ("McVole", "Put it back."),
        ("narration", "BANG The door flies open."),
        ("cue", "thunder"),
        ("cue", "[Burn to white.]"),
        ("cue", "the cellar"),
        ("Friday", "Row, row, row your boat"),
        ("黒澤", "はい。"),
        ("narration", "Later."),
        ("cue", "ext. garden - day"),
        ("Mole", "Home!"),
        ("cue", "THE END"),
    ]
    assert book[0].revision.lines[3].delivery.treatment == "whisper"


def test_what_does_not_print_is_listed():
    notes = noted(read("a.fountain", SCRIPT))
    assert all(
        words in notes
        for words in ("Too wet?", "Cut this.", "finds a tin", "The chase", "1 May", "side by side")
    )


def test_a_script_needs_no_title_page_or_tidy_gaps():
    manuscript = read(
        "my_play.fountain", "FADE IN:\n\nINT. HUT\nBO\nHello.\n \t\nHe waves.\n\n# Act Two\n\nBO\nBye."
    )
    assert (manuscript.title, titles(manuscript)) == ("my play", [""])
    assert texts(manuscript) == [
        "FADE IN:\n\nINT. HUT\n\nBO: Hello.\n\nACTION: He waves.",
        "Act Two\n\nBO: Bye.",
    ]


def test_fountain_survives_a_round_trip(studio, tmp_path):
    first = imported(studio, tmp_path / "a.fountain", SCRIPT.replace("\n  \nAll mine.", ""))
    text = exported(studio, first.story.id, tmp_path / "b.fountain")
    second = imported(studio, tmp_path / "b.fountain", text)
    assert shape(second) == shape(first)
    names = [str(each.character) for each in parse(io.StringIO(text)) if isinstance(each, Dialog)]
    assert names == ["MOLE (V.O.)", "McVole", "FRIDAY", "黒澤", "MOLE & MCVOLE"]
    assert exported(studio, first.story.id, tmp_path / "c.fountain", episodes=2).count("\n# ") == 1


def test_a_typed_drama_survives_a_round_trip(studio, tmp_path):
    typed = (
        "Episode 1\n\nCAST\nBO - a goat\nPIA - a girl, 9\n\nSCENE 1: The pier\nMUSIC: theme\nNARRATOR: It was late.\n"
        "BO (on the phone): One. (long pause) Two. [SFX: a gull] Three.\n\nAnd four.\n(Pia sits.)\n\nPia: Five.\n---\n"
        "BO: Six.\n\nEpisode 2\n\nPIA: Seven."
    )
    first = imported(studio, tmp_path / "a.txt", typed)
    second = imported(
        studio, tmp_path / "b.fountain", exported(studio, first.story.id, tmp_path / "b.fountain")
    )
    assert shape(second)[:3] == shape(first)[:3]
    assert [[line[2] for line in page] for page in shape(second)[3]] == [
        [line[2] for line in page] for page in shape(first)[3]
    ]


def test_a_book_becomes_a_script_with_its_delivery(studio, tmp_path):
    story = story_of(
        studio, "Pia tipped the jar. It was light. “Empty!” said Bo.", "“Who ate them?” Pia whispered."
    )
    sheet = studio.open(story)[0]
    line = next(line for line in sheet.revision.lines if line.kind == "dialogue")
    manner = {"emotion": "afraid", "speed": "fast", "pitch": "high", "treatment": "hall"}
    studio.edit(story).set_line(sheet.id, sheet.revision.id, line.id, **manner)
    again = imported(studio, tmp_path / "b.fountain", exported(studio, story, tmp_path / "b.fountain"))
    assert script(again) == [
        ("narration", "Pia tipped the jar. It was light."),
        ("Bo", "Empty!"),
        ("narration", "said Bo."),
        ("Pia", "Who ate them?"),
        ("narration", "Pia whispered."),
    ]
    assert again[0].revision.lines[1].delivery == line.delivery.but(**manner)
    assert (len(again), again[1].revision.lines[0].delivery.treatment) == (2, "whisper")


@pytest.fixture(scope="module")
def lasting(tmp_path_factory):
    with Studio(tmp_path_factory.mktemp("library"), "tiny") as studio:
        yield studio, tmp_path_factory.mktemp("scripts") / "a.fountain"


MARKUP = st.lists(
    st.sampled_from(
        [
            "go",
            "NO",
            "*",
            "**",
            "/*",
            "*/",
            "[[",
            "]]",
            "#",
            "=",
            "===",
            "@",
            "!",
            "~",
            ">",
            "<",
            ".",
            "^",
            "\\",
            "INT.",
            "TO:",
            "2",
            "😀",
            " ",
            " ",
        ]
    ),
    min_size=1,
    max_size=8,
).map(lambda parts: " ".join("".join([*parts, " ok"]).split()))


@settings(max_examples=60)
@given(MARKUP, MARKUP, MARKUP)
def test_markup_stays_text(lasting, title, said, told):
    studio, path = lasting
    story = story_of(studio, f"BO: {said}\nACTION: {told}", form="drama", title=title)
    text = exported(studio, story, path)
    parsed = parse(io.StringIO(text))
    speech, action = parsed.paragraphs
    assert (type(speech), type(action), str(parsed.get_rich_attribute("Title")[0])) == (Dialog, Action, title)
    assert (str(speech.blocks[0][1]), str(action.lines[0])) == (said, told)
    manuscript = read("a.fountain", text)
    assert (manuscript.title, texts(manuscript)) == (title, [f"BO: {said}\n\nACTION: {told}"])


def test_underscores_stay_text(studio, tmp_path):
    story = story_of(studio, words := r"BO: Open my_old_file, _now_ or \_ ___.", form="drama")
    assert texts(read("a.fountain", exported(studio, story, tmp_path / "a.fountain"))) == [words]


def test_a_mistyped_colon_is_no_part_of_a_name(studio, tmp_path):
    studio.export(story_of(studio, "BO: Who is it?\nBO; Go away.", form="drama"), tmp_path / "a.fountain")
    assert "BO\nGo away." in (tmp_path / "a.fountain").read_text()
