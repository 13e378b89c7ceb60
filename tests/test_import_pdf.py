"""Importing PDFs, typeset here by Typst."""

import json
import random

import pytest
import typst
from importing import colour_of, leaves, noted, painted, paragraphs, read, texts, titles

from story.errors import NextleafError
from studio.bench.importing import novel

STORY = [paragraph for paragraph in novel(2_500) if paragraph.endswith((".", "”"))]
random.Random(0).shuffle(STORY)


def pdf(source):
    return typst.compile(source.encode(), ignore_system_fonts=True)


def set_as(paragraphs):
    return "\n\n".join(f"#{json.dumps(paragraph, ensure_ascii=False)}" for paragraph in paragraphs) + "\n\n"


def image(colour, options=""):
    return f"image(bytes({tuple(painted(colour))}), {options})"


@pytest.mark.parametrize(
    "setting",
    [
        '#set page(paper: "a5")',
        '#set page(paper: "a5")\n#set par(justify: true, first-line-indent: (amount: 1.5em, all: true), spacing: 0.65em)',
        "#set page(columns: 2, height: 16cm)\n#set par(first-line-indent: 1em)\n#set text(hyphenate: true)",
        "#set par(leading: 1.5em, spacing: 1.5em, first-line-indent: 3em)",
    ],
)
def test_a_novel_comes_back_paragraph_for_paragraph(setting):
    manuscript = read(
        "a.pdf",
        pdf(
            f'{setting}\n#set page(numbering: "1", header: context if here().page() > 1 [Lee #h(1fr) _Carts_])\n'
            "#text(24pt)[Carts]\n\nby Ann Lee\n#pagebreak()\n#outline()\n"
            f"= The Hill\n{set_as(STORY[:40])}It was fine.#footnote[Or so Bo said.]\n\n= Home Again\n{set_as(STORY[40:])}"
        ),
    )
    assert (manuscript.title, manuscript.stated.author, titles(manuscript)) == (
        "Carts",
        "Ann Lee",
        ["The Hill", "Home Again"],
    )
    assert paragraphs(manuscript) == [*STORY[:40], "It was fine.", *STORY[40:]]
    assert all(
        words in noted(manuscript) for words in ("Page numbers", "Lee Carts", "Or so Bo said.", "contents")
    )


def test_verse_keeps_its_rows_and_a_drop_cap_its_word():
    verse = "The goat went up the hill,\nTo see what he could see.\nHe found a mill\nAnd one old tree."
    opening = "#grid(columns: 2, gutter: 2pt, text(40pt)[O], [nce there was an office of ﬁne ﬂies.])\n\n"
    manuscript = read("a.pdf", pdf(opening + set_as([*STORY[:8], verse, *STORY[8:12]])))
    assert paragraphs(manuscript) == [
        "Once there was an office of fine flies.",
        *STORY[:8],
        verse,
        *STORY[8:12],
    ]


def test_columns_written_straight_across_are_read_down():
    rows = [
        f"{side} row {number} of the words that run on and"
        for side in ("left", "right")
        for number in range(6)
    ]
    cells = ", ".join(f"[{rows[number]}], [{rows[number + 6]}]" for number in range(6))
    manuscript = read("a.pdf", pdf(f"#grid(columns: (1fr, 1fr), row-gutter: 0.65em, {cells})"))
    assert " ".join(texts(manuscript)).split() == " ".join(rows).split()


def test_a_picture_book_keeps_its_pages_pictures_and_refrain():
    circles = "".join(f"#place(circle(radius: {radius}cm, fill: rgb(0, 255, 0)))" for radius in (3, 2, 1))
    manuscript = read(
        "a.pdf",
        pdf(
            '#set page(width: 12cm, height: 12cm, margin: 1cm, numbering: "1")\n'
            f"#{image('black', 'width: 5cm')}\n#text(30pt)[Colours]\n#pagebreak()\n"
            f"""#{image("red", 'width: 6cm, alt: "A red wall"')}\nThis is red.\n#v(1fr)\nGoodnight!\n"""
            f"#page(background: {image('blue', 'width: 100%, height: 100%')})[#place(center + horizon, text(11pt)[█ is blue.])\n"
            f"#v(1fr)\nGoodnight!]\n{circles}\n#v(7cm)\nThis is green.\n#v(1fr)\nGoodnight!"
        ),
    )
    shown = [(each.description, colour_of(each.png)) for page in leaves(manuscript) for each in page.pictures]
    assert (manuscript.title, colour_of(manuscript.stated.cover)) == ("Colours", (0, 0, 0))
    assert shown == [("A red wall", (255, 0, 0)), ("", (0, 0, 255)), ("", (0, 255, 0))]
    assert texts(manuscript) == [
        f"{words}\n\nGoodnight!" for words in ("This is red.", "█ is blue.", "This is green.")
    ]


def test_a_screenplay_is_read_by_its_indents():
    long = "I found it under the stairs, where you said that it would never be, in a tin."
    scene = (
        "#block(above: 2em)[INT. HUT - DAY]\n\nRain. A boy comes in.\n\n"
        f"#pad(left: 2.2in)[BO (O.S.)]\n#v(-0.55em)\n#pad(left: 1.6in)[(softly)]\n"
        f"#v(-0.55em)\n#pad(left: 1in, right: 1.5in)[{long}]\n\n"
        "He waits.\n\n#pad(left: 2.2in)[PIA]\n#v(-0.55em)\n#pad(left: 1in)[Go away.]\n\n#align(right)[CUT TO:]\n\n"
    )
    manuscript = read(
        "a.pdf",
        pdf(
            f'#set page(numbering: "1.", number-align: top + right)\n#set text(font: "DejaVu Sans Mono")\n{scene * 9}'
        ),
    )
    lines = [
        "INT. HUT - DAY",
        "ACTION: Rain. A boy comes in.",
        f"BO (O.S.) (softly): {long}",
        "ACTION: He waits.",
    ]
    assert texts(manuscript) == ["\n\n".join([*lines, "PIA: Go away.", "CUT TO:"])] * 9


def test_a_radio_script_keeps_its_hanging_speeches():
    long = " ".join(paragraph for paragraph in STORY if "“" not in paragraph)[:300].rpartition(" ")[0] + "."
    rows = [("SFX:", "RAIN"), ("BO:", long), ("PIA:", "No."), ("BO:", long)] * 8
    cells = ", ".join(f'"{cell}"' for row in rows for cell in row)
    manuscript = read("a.pdf", pdf(f"#grid(columns: (3cm, 1fr), row-gutter: 0.65em, {cells})"))
    assert (manuscript.form, [each.split() for each in paragraphs(manuscript)]) == (
        "drama",
        [" ".join(row).split() for row in rows],
    )


def locked(data):
    """With a key that no password opens."""
    key = b"<" + b"ab" * 32 + b">"
    return data.replace(
        b"/Root", b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + b"/U" + key + b">>/Root"
    )


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: pdf(f"#{image('grey', 'width: 100%')}"), "scanned"),
        (
            lambda: pdf(
                "#set page(footer: [Scanned with ScanApp])\n" + f"#page({image('grey', 'width: 100%')})\n" * 3
            ),
            "scanned",
        ),
        (lambda: pdf("Bo ran.")[:300], "damaged"),
        (lambda: locked(pdf("Bo ran.")), "password"),
    ],
)
def test_a_refusal_names_its_cause(make, why):
    with pytest.raises(NextleafError, match=why):
        read("a.pdf", make())


def test_hindi_keeps_its_own_spaces():
    words = "एक दिन बकरी बेर ढूँढने निकली, पर उसे कुछ नहीं मिला। वे एक दूसरे से मिले।"
    assert texts(read("a.pdf", typst.compile(words.encode()))) == [words]
