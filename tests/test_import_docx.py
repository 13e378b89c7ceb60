"""Importing Word documents."""

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Inches, Pt
from importing import (
    PROSE,
    colour_of,
    imported,
    leaves,
    noted,
    painted,
    paragraphs,
    read,
    script,
    texts,
    titles,
    zipped,
)
from PIL import Image

from story.errors import NextleafError

RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def of_xml(body):
    document = docx.Document()
    compatibility = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    for element in list(parse_xml(f"<w:body {nsdecls('w', 'r', 'a')} {compatibility}>{body}</w:body>")):
        document.element.body.sectPr.addprevious(element)
    return document


def run(words):
    return f'<w:r><w:t xml:space="preserve">{words}</w:t></w:r>'


def changed(data, name, change):
    archive = zipfile.ZipFile(io.BytesIO(data))
    files = {each: archive.read(each) for each in archive.namelist()}
    return zipped(files | {name: change(files.get(name))})


def test_tracked_changes_are_accepted():
    body = (
        f"<w:p>{run('The hat was ')}<w:del><w:r><w:delText>red</w:delText></w:r></w:del><w:ins>{run('green')}</w:ins>"
        f"<w:moveFrom>{run(' and wet')}</w:moveFrom>{run('.')}</w:p>"
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('It was cold')}</w:p><w:p><w:moveTo>{run(' and wet.')}</w:moveTo></w:p>"
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>{run('Gone.')}</w:p></w:tc></w:tr></w:tbl>"
    )
    manuscript = read("a.docx", saved(of_xml(body)))
    assert paragraphs(manuscript) == ["The hat was green.", "It was cold and wet."]
    assert "tracked changes" in noted(manuscript) and "“red”" in noted(manuscript)


def test_words_are_found_once_wherever_word_keeps_them():
    box = f"<w:txbxContent><w:p>{run('In a box.')}</w:p></w:txbxContent>"
    body = (
        f'<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("O")}</w:p><w:p>{run("nce there ")}'
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        f"<w:hyperlink>{run('was')}</w:hyperlink><w:r><w:instrText>PAGE</w:instrText></w:r>"
        f"<w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r>{run(' a goat.')}</w:p>"
        f"<w:sdt><w:sdtContent><w:p>{run('One row,')}<w:r><w:br/></w:r>{run('and another.')}</w:p></w:sdtContent></w:sdt>"
    )
    manuscript = read("a.docx", saved(of_xml(body)))
    assert paragraphs(manuscript) == ["Once there was a goat.", "In a box.", "One row,\nand another."]
    assert "secret" in noted(manuscript)


def test_notes_comments_and_headers_are_listed_briefly():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Lee / PLUMS"
    document.add_comment(document.add_paragraph("Bo ran.").runs, "Why?")
    notes = "".join(f"<w:footnote><w:p>{run(f'Note {number}.')}</w:p></w:footnote>" for number in range(300))
    link = f'<Relationship Id="n" Type="{RELATIONSHIPS}/footnotes" Target="notes.xml"/></Rel'.encode()
    data = changed(
        saved(document), "word/notes.xml", lambda _: f"<w:footnotes {nsdecls('w')}>{notes}</w:footnotes>"
    )
    manuscript = read(
        "a.docx", changed(data, "word/_rels/document.xml.rels", lambda xml: xml.replace(b"</Rel", link))
    )
    assert texts(manuscript) == ["Bo ran."]
    assert all(words in noted(manuscript) for words in ("300 footnotes", "295 more", "Why?", "Lee / PLUMS"))
    assert len(noted(manuscript)) < 300


@pytest.mark.parametrize("look", ["styles", "size", "bold", "place"])
def test_a_novel_has_its_title_author_and_chapters(look):
    document = docx.Document()

    def heading(text, level):
        if look == "styles":
            return document.add_heading(text, level)
        font = document.add_paragraph().add_run(text).font
        font.bold, font.size = look == "bold", Pt(24) if not level else Pt(16) if look == "size" else None

    heading("Carts", 0)
    document.add_paragraph("by Ann Lee")
    for title in ("The Hill", "Home Again"):
        document.add_page_break()
        heading(title, 1)
        for _ in range(15):
            document.add_paragraph(PROSE)
    manuscript = read("a.docx", saved(document))
    assert (manuscript.title, manuscript.stated.author, manuscript.stated.language) == (
        "Carts",
        "Ann Lee",
        "en-US",
    )
    assert (titles(manuscript), paragraphs(manuscript), manuscript.paged) == (
        ["The Hill", "Home Again"],
        [PROSE] * 30,
        False,
    )


def test_a_template_does_not_decide_the_language():
    document = docx.Document()
    document.add_paragraph("Un día, la cabra salió a buscar ciruelas y no encontró ninguna.")
    manuscript = read("La cabra.docx", saved(document))
    assert (manuscript.title, manuscript.stated.author, manuscript.stated.language) == ("La cabra", "", "")


def test_a_picture_book_keeps_its_cover_pages_and_descriptions():
    document, camera = docx.Document(), Image.Exif()
    camera[0x010F] = "Ann's camera"
    document.add_heading("Colours", 0)
    document.add_picture(io.BytesIO(painted("white")))
    for colour in ("red", "blue"):
        document.add_paragraph(f"This is {colour}.").paragraph_format.page_break_before = True
        shape = document.add_picture(io.BytesIO(painted(colour, exif=camera)))
        shape._inline.docPr.set("descr", f"A {colour} wall")
        document.add_paragraph().add_run("SPLASH!").font.size = Pt(40 + len(colour))
    manuscript = read("a.docx", saved(document))
    shown = [(each.description, colour_of(each.png)) for page in leaves(manuscript) for each in page.pictures]
    assert texts(manuscript) == ["This is red.\n\nSPLASH!", "This is blue.\n\nSPLASH!"]
    assert shown == [("A red wall", (255, 0, 0)), ("A blue wall", (0, 0, 255))]
    assert colour_of(manuscript.stated.cover) == (255, 255, 255)
    assert b"camera" not in leaves(manuscript)[0].pictures[0].png


def test_words_and_the_picture_that_faces_them_are_one_page():
    document = docx.Document()
    for colour in ("red", "blue"):
        document.add_paragraph(f"This is {colour}.")
        document.add_page_break()
        document.add_picture(io.BytesIO(painted(colour)))
        document.add_page_break()
    pages = leaves(read("a.docx", saved(document)))
    assert [(page.text, colour_of(page.pictures[0].png)) for page in pages] == [
        ("This is red.", (255, 0, 0)),
        ("This is blue.", (0, 0, 255)),
    ]


def test_a_linked_picture_is_not_read(tmp_path):
    (private := tmp_path / "private.png").write_bytes(painted("red"))
    document = of_xml(f'<w:p><w:r><w:drawing><a:blip r:link="out"/></w:drawing></w:r>{run("Bo ran.")}</w:p>')
    document.part.rels.add_relationship(f"{RELATIONSHIPS}/image", str(private), "out", is_external=True)
    manuscript = read("a.docx", saved(document))
    assert [each.png for each in leaves(manuscript)[0].pictures] == [None]
    assert "only linked" in noted(manuscript)


def test_a_table_is_a_script(studio, tmp_path):
    document = docx.Document()
    table = document.add_table(0, 2)
    for row in (
        ("Character", "Line"),
        ("SFX", "rain"),
        ("Mole", "I found it."),
        ("MRS VOLE:", "Put it back."),
    ):
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.add_paragraph().add_run("She shuts the door.").italic = True
    assert script(imported(studio, tmp_path / "a.docx", saved(document))) == [
        ("cue", "rain"),
        ("Mole", "I found it."),
        ("Mrs Vole", "Put it back."),
        ("cue", "[She shuts the door.]"),
    ]


@pytest.mark.parametrize("by", ["style", "indent", "order"])
def test_a_screenplay_keeps_its_action_out_of_its_speeches(by):
    document = docx.Document()
    inches = {"Scene Heading": 0, "Action": 0, "Character": 2.2, "Parenthetical": 1.6, "Dialogue": 1}
    for style in inches:
        document.styles.add_style(style, docx.enum.style.WD_STYLE_TYPE.PARAGRAPH)
    for style, text in [
        ("Scene Heading", "INT. HUT - DAY"),
        ("Character", "BO (O.S.)"),
        ("Parenthetical", "(softly)"),
        ("Dialogue", "Hello."),
        ("Action", "He comes in."),
        ("Character", "PIA"),
        ("Dialogue", "GET OUT!"),
    ]:
        paragraph = document.add_paragraph(text, style if by == "style" else None)
        paragraph.paragraph_format.left_indent = Inches(inches[style] * (by == "indent"))
    assert paragraphs(read("a.docx", saved(document))) == [
        "INT. HUT - DAY",
        "BO (O.S.) (softly): Hello.",
        "ACTION: He comes in.",
        "PIA: GET OUT!",
    ]


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
WORDS = saved(of_xml(f"<w:p>{run('Bo ran.')}</w:p>"))


def with_entities(xml):
    declared = xml.replace(b"<w:document", f'<!DOCTYPE d [<!ENTITY e0 "ha">{LAUGHS}]><w:document'.encode(), 1)
    return declared.replace(b"Bo ran.", b"&e10;")


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("a.docx", WORDS[:-200], "damaged"),
        ("a.docx", changed(WORDS, "word/document.xml", lambda xml: xml[:-30]), "damaged"),
        ("a.docx", changed(WORDS, "word/document.xml", with_entities), "entities"),
        (
            "a.docx",
            changed(WORDS, "word/document.xml", lambda xml: xml + b" " * 30 * 10**6),
            "too large once unpacked",
        ),
        ("a.docx", zipped({"a.txt": "Bo ran."}), "damaged"),
        ("a.docx", b"", "empty"),
        ("a.docx", b"Bo ran.", "rename it to end in .txt"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "old .doc"),
        ("a.doc", b"{\\rtf1 Bo ran.}", "Rich Text"),
        ("a.docx", zipped({"content.xml": ""}), "OpenDocument"),
        ("a.pages", zipped({"preview.jpg": ""}), "Apple Pages"),
        ("a.epub", WORDS, "really a Word document"),
        ("a.txt", WORDS, "really a Word document"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, data, why):
    with pytest.raises(NextleafError, match=why):
        read(name, data)
