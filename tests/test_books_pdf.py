"""The PDF and the cover."""

import io

import pypdfium2
import pytest
import typst
from books import HOSTILE, PRINTED, SCRIPT, SPEECHES, any_shapes, novel, squeezed
from PIL import Image
from scripted import story_of, texts

from studio.publish.books import pdf
from studio.publish.setting import typesetting
from studio.publish.setting.cover import cover


@pytest.fixture
def printed(studio, tmp_path):
    def printed(story, **options):
        studio.export(story, tmp_path / "book.pdf", **options)
        return pypdfium2.PdfDocument((tmp_path / "book.pdf").read_bytes())

    return printed


@pytest.fixture
def no_fonts(monkeypatch):
    """Only those inside the typesetter."""
    monkeypatch.setattr(typst, "Fonts", lambda fonts=typst.Fonts: fonts(include_system_fonts=False))
    typesetting._fonts.cache_clear()
    yield
    typesetting._fonts.cache_clear()


def text_of(page):
    return page.get_textpage().get_text_range()


def story_text(document, first=2):
    """Without the page numbers, which are checked."""
    pages = [squeezed(text_of(page)) for page in list(document)[first:]]
    assert all(text.endswith(str(number)) for number, text in enumerate(pages, 1))
    return "".join(text.removesuffix(str(number)) for number, text in enumerate(pages, 1))


def boxes(page):
    text = page.get_textpage()
    return [text.get_rect(index) for index in range(text.count_rects())]


def assert_within_margins(document):
    for page in document:
        width, height = page.get_size()
        assert all(
            left > 20 and right < width - 20 and low > 20 and top < height - 15
            for left, low, right, top in boxes(page)
        )


def test_a_picture_book_has_a_cover_credits_and_a_page_for_each_page(studio, printed):
    story = story_of(studio, "Bo the goat ran to the beach.", "“Stop,” said Pia.\n\nHe stopped.")
    studio.edit(story).set_imprint(author="Class 2B", rights="CC BY 4.0")
    studio.render(story, check=False)
    document = printed(story)
    assert squeezed(text_of(document[0])) == "PlumsClass2B"
    assert all(credit in text_of(document[1]) for credit in ("Pictures: swatch", "CC BY 4.0"))
    assert len(document) == 4 and story_text(document) == squeezed("".join(texts(studio, story)))
    assert (document.get_metadata_value("Title"), document.get_metadata_value("Author")) == (
        "Plums",
        "Class 2B",
    )
    assert document.is_tagged()


def test_pictures_of_any_shape_are_whole_and_described(studio, printed, tmp_path):
    document = printed(any_shapes(studio, tmp_path))
    for page, shape in zip(list(document)[2:], (60 / 400, 1, 900 / 60), strict=True):
        [(left, low, right, top)] = [
            each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        ]
        assert (right - left) / (top - low) == pytest.approx(shape, rel=0.01)
        assert (
            0 < left < right < page.get_width()
            and max(box[3] for box in boxes(page)) < low < top < page.get_height()
        )
    saved = io.BytesIO()
    document.save(saved)
    assert b"A red tower" in saved.getvalue()


def test_a_novel_runs_on_with_contents_and_bookmarks(studio, printed, tmp_path):
    story = novel(studio, tmp_path)
    document, book = printed(story), studio.open(story)
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    assert [title for title, _ in marks] == ["Chapter 1", "Chapter 2", "Chapter 3"]
    assert all(text_of(document[index]).startswith(title) for title, index in marks)
    whole = "".join(
        run.title + "".join(sheet.revision.text for sheet in book.sheets_of([run])) for run in book.episodes
    )
    assert story_text(document, first=3) == squeezed(whole) and len(document) - 3 < len(book)
    assert squeezed(text_of(printed(story, episodes=2)[0])) == "RainChapter2"


def test_a_script_has_its_names_in_a_column(studio, printed):
    document = printed(story_of(studio, SCRIPT, form="drama"))
    assert len(document) > 3 and story_text(document) == squeezed(SCRIPT)
    text = document[2].get_textpage()
    name, *speeches = (
        text.get_charbox(text.search(words).get_next()[0])[0] for words in ("PIA", "Wave 1 ", "Wave 3 ")
    )
    assert name + 80 < speeches[0] == pytest.approx(speeches[1])
    assert len(SPEECHES) == story_text(document).count("Wave")


def test_long_and_hostile_text_is_all_there_and_never_clipped(studio, printed):
    pages = [
        "Hi.",
        HOSTILE,
        "W" * 400,
        "On and on it went. " * 400,
        "Bye.",
        "A.",
        "B.",
        "C.",
        "D.",
        "E.",
        "F.",
    ]
    story = story_of(studio, *pages, title=HOSTILE + "W" * 100)
    studio.edit(story).set_imprint(author=HOSTILE, description=HOSTILE)
    studio.render(story, only=["picture"], check=False)
    document = printed(story)
    assert story_text(document) == squeezed("".join(pages).replace(HOSTILE, PRINTED))
    assert squeezed(text_of(document[0])) == squeezed(PRINTED + "W" * 100 + PRINTED)
    assert_within_margins(document)


def test_letters_are_joined_and_run_in_their_own_direction(studio, printed):
    def width(page):
        return max(box[2] for box in boxes(page)) - min(box[0] for box in boxes(page))

    # A non-joiner keeps the two consonants from becoming one sign.
    hindi = printed(story_of(studio, "क्ष" * 4, "क्\u200cष" * 4, title="कक्षा", language="hi"))
    assert width(hindi[2]) < 0.7 * width(hindi[3])
    text = printed(story_of(studio, "אבג דהו!", title="ספר", language="he"))[2].get_textpage()
    first, last, mark = (text.get_charbox(text.get_text_range().index(letter))[0] for letter in "או!")
    assert mark < last < first
    chinese = "鸡和千足虫是好朋友，它们又互相竞争。" * 9
    document = printed(story_of(studio, chinese, title="鸡", language="zh"))
    assert story_text(document) == chinese
    assert_within_margins(document)


def test_with_no_font_the_pdf_says_which_and_the_cover_goes_unlettered(studio, no_fonts, tmp_path):
    story = story_of(studio, "சாந்தி சிரித்தாள்.", title="சாந்தி", language="ta")
    with pytest.raises(typesetting.MissingFont, match="Noto Sans Tamil"):
        studio.export(story, tmp_path / "book.pdf")
    assert not (tmp_path / "book.pdf").exists()
    publication = studio.publication(story, "mp3")
    assert Image.open(io.BytesIO(cover(publication, 300, 300))).size == (300, 300)
    assert "no lettering" in publication.notes[0] and "Tamil" in publication.notes[0]


def test_an_emoji_with_no_font_is_left_out_and_listed(studio, no_fonts, tmp_path):
    note = " ".join(studio.export(story_of(studio, "Bo 🐐 ran."), tmp_path / "book.pdf"))
    assert "🐐" in note and story_text(pypdfium2.PdfDocument(tmp_path / "book.pdf")) == "Boran."


@pytest.mark.parametrize("size", [(600, 600), (640, 360), (301, 499)])
def test_the_authors_cover_is_never_cropped(studio, size):
    own = Image.new("RGB", (200, 300), "white")
    for corner in ((0, 0), (180, 0), (0, 280), (180, 280)):
        own.paste("red", (*corner, corner[0] + 20, corner[1] + 20))
    own.save(png := io.BytesIO(), "PNG")
    story = story_of(studio, "Hi.")
    studio.edit(story).set_cover(png.getvalue())
    made = Image.open(io.BytesIO(cover(studio.publication(story, "mp3"), *size)))
    assert (made.format, made.mode, made.size) == ("JPEG", "RGB", size)
    red = sum(made.getchannel("G").histogram()[:128])
    assert red == pytest.approx(4 * (20 * min(size[0] / 200, size[1] / 300)) ** 2, rel=0.1)


def test_the_preview_needs_nothing_rendered(studio):
    pictures = pdf.preview(studio.publication(story_of(studio, "One.", "Two."), "pdf")).pictures
    assert [Image.open(io.BytesIO(each)).format for each in pictures] == ["JPEG"] * 4
