"""Picture books as people type them, in Markdown and Word."""

import base64
import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from importing import PROSE, colour_of, imported, leaves, noted, painted, paragraphs, read, texts, titles
from PIL import Image

RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
PAIRS = [("Bo had a hen.", RED), ("The hen ran off.", GREEN), ("Bo found it.", BLUE)]


def markdown(page, opening="# The Hen"):
    pages = (
        page.format(
            n=n,
            words=words,
            picture=f"![](data:image/png;base64,{base64.b64encode(painted(colour)).decode()})",
        )
        for n, (words, colour) in enumerate(PAIRS, 1)
    )
    return "\n\n".join([opening, *pages])


def word(document):
    document.save(file := io.BytesIO())
    return read("a.docx", file.getvalue())


def pairs(manuscript):
    return [
        (page.text, *(colour_of(picture.png) for picture in page.pictures)) for page in leaves(manuscript)
    ]


@pytest.mark.parametrize(
    "page",
    [
        "{picture}\n{words}",
        "{words}\n{picture}\n\n---",
        "{picture}\n## {words}",
        "**Page {n}:** {words}\n{picture}",
        "Página {n}: {words}\n\n{picture}",
        "## Page {n} - {words}\n{picture}",
        "## Página {n}\n{picture}\n{words}",
        "पृष्ठ {n}\n{words}\n{picture}",
        "[Seite {n}]\n{picture}\n{words}",
        "第{n}页\n{picture}\n{words}",
    ],
)
@pytest.mark.parametrize("opening", ["# The Hen", "#The Hen\nBy Ann Lee"])
def test_words_keep_their_picture(page, opening):
    manuscript = read("a.md", markdown(page, opening))
    assert (manuscript.title, manuscript.form, titles(manuscript), pairs(manuscript)) == (
        "The Hen",
        "book",
        [""],
        PAIRS,
    )
    assert "words before it" not in noted(manuscript)


def test_a_picture_after_its_words_ends_a_page_in_word_and_starts_one_in_markdown():
    document = docx.Document()
    for words, colour in PAIRS:
        document.add_paragraph(words)
        document.add_picture(io.BytesIO(painted(colour)))
    assert pairs(word(document)) == PAIRS
    typed = read("a.md", markdown("{words}\n{picture}"))
    assert pairs(typed) == [
        ("Bo had a hen.",),
        ("The hen ran off.", RED),
        ("Bo found it.", GREEN),
        ("", BLUE),
    ]
    assert "put a row of --- after it" in noted(typed)


@pytest.mark.parametrize("front", ["For my mother.", "A Farm Tale"])
def test_front_matter_does_not_take_the_first_picture(front):
    text = markdown("{picture}\n{words}", f"# The Hen\n\n{front}").removesuffix(PAIRS[-1][0])
    assert pairs(read("a.md", text)) == [(front,), *PAIRS[:2], ("", BLUE)]


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("words", [[words for words, _ in PAIRS], ["Apple", "Ball", "Cat"]])
def test_a_tables_row_is_a_page(side, words):
    document = docx.Document()
    document.add_heading("The Hen", 0)
    expected = list(zip(words, (RED, GREEN, BLUE), strict=True))
    for row, (text, colour) in zip(document.add_table(3, 2).rows, expected, strict=True):
        row.cells[1 - side].text = text
        row.cells[side].paragraphs[0].add_run().add_picture(io.BytesIO(painted(colour)))
    assert pairs(word(document)) == expected


@pytest.mark.parametrize(
    "credits",
    [
        "By Ann Lee\nPictures by Class 2B",
        "Written by Ann Lee, illustrated by Class 2B",
        "## Words by Ann Lee\n## Art by Class 2B",
        "Escrito por Ann Lee\n\nIlustraciones de Class 2B",
        "par Ann Lee\nIllustré par Class 2B",
        "Text: Ann Lee\nBilder: Class 2B",
        "लेखिका: Ann Lee\nचित्रांकन: Class 2B",
        "作者：Ann Lee\n插图：Class 2B",
    ],
)
def test_credits_go_to_the_imprint_and_make_no_page(studio, tmp_path, credits):
    text = markdown("{picture}\n{words}", f"# The Hen\n{credits}")
    book = imported(studio, tmp_path / "a.md", text)
    assert (book.imprint.author, book.imprint.illustrator) == ("Ann Lee", "Class 2B")
    assert [sheet.revision.text for sheet in book] == [words for words, _ in PAIRS]
    assert "Class 2B" in noted(read("a.md", text))


@pytest.mark.parametrize(
    "words",
    [
        "By Monday, Bo was ill.",
        "By Monday",
        "By The Sea",
        "By Lake Tana\nthere lived a hen.",
        "By Lake Tana\n\nthere lived a hen.",
        "Pictures by the door",
        "Story: The Lost Hen",
        "Page 2: that was where it stopped.",
        "Bo wrote\n#Hens",
    ],
)
def test_story_that_looks_like_a_credit_or_a_marker_is_kept(words):
    assert texts(read("a.md", f"# The Hen\n\n{words}\n\nBo ran.")) == [f"{words}\n\nBo ran."]


def test_obsidians_pictures_are_read(studio, tmp_path):
    (tmp_path / "My hen.PNG").write_bytes(painted(RED))
    book = imported(studio, tmp_path / "a.md", "![[My hen.PNG|300]]\nOne.\n\n![[My hen.PNG|A hen]]\nTwo.")
    assert [(sheet.revision.text, len(sheet.pictures)) for sheet in book] == [("One.", 1), ("Two.", 1)]
    assert list(book)[1].revision.plan.scene == "A hen"


def framed(crop="", description="", shape="rect", **turn):
    """Red, green over blue, black."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, BLACK])
    image.resize((80, 40), Image.Resampling.NEAREST).save(file := io.BytesIO(), "PNG")
    document = docx.Document()
    inline = document.add_picture(file)._inline
    document.add_paragraph("Bo had a hen.")
    inline.docPr.set("descr", description)
    picture = inline.graphic.graphicData.pic
    picture.blipFill.insert(1, parse_xml(f"<a:srcRect {nsdecls('a')} {crop}/>"))
    picture.spPr.xfrm.attrib.update(turn)
    picture.spPr.find("{*}prstGeom").set("prst", shape)
    return word(document)


@pytest.mark.parametrize(
    ("framing", "size", "corner"),
    [
        ({}, (80, 40), RED),
        ({"crop": 'l="50000"'}, (40, 40), GREEN),
        ({"crop": 't="50%" r="25000" l="-9000"'}, (60, 20), BLUE),
        ({"rot": "5400000"}, (40, 80), BLUE),
        ({"flipH": "1"}, (80, 40), GREEN),
        ({"flipV": "1"}, (80, 40), BLUE),
        ({"crop": 'l="50000"', "flipV": "1", "rot": "-5400000"}, (40, 40), BLACK),
        ({"shape": "ellipse"}, (80, 40), WHITE),
    ],
)
def test_a_picture_is_as_word_shows_it(framing, size, corner):
    image = Image.open(io.BytesIO(leaves(framed(**framing))[0].pictures[0].png))
    assert (image.size, image.getpixel((1, 1))) == (size, corner)


def test_a_picture_that_is_all_cropped_away_is_left_out():
    manuscript = framed('l="60000" r="60000"')
    assert leaves(manuscript)[0].pictures[0].png is None and "cropped away" in noted(manuscript)


@pytest.mark.parametrize(
    "signed", ["Description automatically generated", "AI-generated content may be incorrect."]
)
def test_words_own_description_is_not_the_authors(signed):
    manuscript = framed(description=f"A close up of a logo\n\n{signed}")
    assert leaves(manuscript)[0].pictures[0].description == "" and "a logo" in noted(manuscript)


def test_a_list_keeps_its_numbers_and_makes_no_chapters():
    document = docx.Document()
    for text, style in [
        *[(PROSE, None)] * 20,
        ("Eggs", "List Number"),
        ("Milk", "List Number"),
        ("Jam", "List Bullet"),
    ]:
        document.add_paragraph(text, style)
    manuscript = word(document)
    assert (titles(manuscript), paragraphs(manuscript)[-2:]) == ([""], ["1. Eggs\n2. Milk", "Jam"])
