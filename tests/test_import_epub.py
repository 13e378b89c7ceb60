"""Importing EPUB books."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from importing import PROSE, colour_of, leaves, noted, painted, paragraphs, read, texts, titles, zipped
from scripted import story_of

from story.errors import NextleafError

NAMESPACES = 'xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"'
SVG = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 4 3"'


def epub(documents, files=None, metadata="", manifest="", aside=()):
    """`documents` are bodies, in the spine's order. The archive and the manifest have them in reverse."""
    items = "".join(
        f'<item id="{name}" href="t/{name}" media-type="application/xhtml+xml"/>'
        for name in reversed(documents)
    )
    spine = "".join(
        f'<itemref idref="{name}" linear="{"no" if name in aside else "yes"}"/>' for name in documents
    )
    package = (
        '<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/"><metadata>'
        f"<dc:title>The Kite</dc:title>{metadata}</metadata><manifest>{items}{manifest}</manifest>"
        f"<spine>{spine}</spine></package>"
    )
    page = (
        f"<html {NAMESPACES}><head><title>t</title><style>p {{{{}}}}</style></head><body>{{}}</body></html>"
    )
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="o/b.opf"/></container>',
            "o/b.opf": package,
        }
        | {f"o/t/{name}": page.format(documents[name]) for name in reversed(documents)}
        | (files or {})
    )


def test_the_story_comes_in_the_order_of_the_spine_and_the_rest_is_listed():
    documents = {
        "titlepage.xhtml": "<h1>The Kite</h1><p>First printed in May.</p>",
        "z": '<hgroup><h2>I</h2><p>Up</p></hgroup><p>Up it went.<a epub:type="noteref" href="#n">1</a></p>'
        '<aside epub:type="footnote" id="n">A red one.</aside>',
        "m": "<p>The answers.</p>",
        "a": '<h2>Chapter 2</h2><h3>Down</h3><p>Down it <span epub:type="pagebreak">7</span>came.</p>',
        "b": '<section epub:type="colophon"><p>Set in Caslon.</p></section>',
    }
    about = '<dc:creator>Ann Lee</dc:creator><dc:creator role="ill">Bo</dc:creator><dc:language>en-GB</dc:language>'
    cover = '<item id="c" href="c%20c.png" media-type="image/png" properties="cover-image"/>'
    manuscript = read("a.epub", epub(documents, {"o/c c.png": painted("red")}, about, cover, aside="m"))
    assert (manuscript.title, manuscript.stated.author, manuscript.stated.language) == (
        "The Kite",
        "Ann Lee",
        "en-GB",
    )
    assert (titles(manuscript), texts(manuscript)) == (
        ["I: Up", "Chapter 2: Down"],
        ["Up it went.", "Down it came."],
    )
    assert colour_of(manuscript.stated.cover) == (255, 0, 0)
    assert all(
        words in noted(manuscript) for words in ("First printed", "A red one.", "The answers.", "Caslon")
    )


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<div>One. <ul><li><p>Two.</p></li></ul>Three.</div>", ["One.", "Two.", "Three."]),
        ('<p><span class="drop">O</span>nce\n  up<i>on</i>.</p>', ["Once upon."]),
        ('<p><img src="o.png" alt="O"/>nce more.</p>', ["Once more."]),
        ("<p>Caf&eacute;&nbsp;&amp; ﬁ&shy;sh &lt;b&gt;.</p>", ["Café\xa0& fish <b>."]),
        ("<p>Not & never<br>closed.<p>Zoë’s.", ["Not & never\nclosed.", "Zoë’s."]),
        ('<div class="stanza"><p>Up we go,</p><p>down we go.</p></div>', ["Up we go,\ndown we go."]),
        ("<p><span>Up we go,</span><br/>\n<span>down we go.</span></p>", ["Up we go,\ndown we go."]),
        ("<p>One.<script>x()</script><!-- no --> <ruby>凧<rt>たこ</rt></ruby>.</p>", ["One. 凧."]),
        (
            "<table><tr><td>Bo</td><td>One.</td></tr>"
            '<tr><td/><td><i epub:type="z3998:stage-direction">Sits.</i></td></tr></table>',
            ["Bo: One.", "[Sits.]"],
        ),
    ],
)
def test_markup_gives_its_words_once(body, expected):
    assert paragraphs(read("a.epub", epub({"a": body}))) == expected


TAGS = st.sampled_from(
    ["p", "div", "span", "em", "li", "blockquote", "section", "td", "tr", "table", "a", "figure"]
)
MARKUP = st.recursive(
    st.just(" word. "),
    lambda inner: st.builds(
        lambda tag, parts: f"<{tag}>{''.join(parts)}</{tag}>", TAGS, st.lists(inner, max_size=4)
    ),
)


@settings(max_examples=100)
@given(MARKUP)
def test_no_nesting_loses_repeats_or_reorders_words(markup):
    count = markup.count("word")
    body = f"start. {markup}".replace("word", "w{}").format(*range(count))
    assert " ".join(texts(read("a.epub", epub({"a": body})))).split() == [
        "start.",
        *(f"w{n}." for n in range(count)),
    ]


def test_the_contents_name_chapters_that_have_no_headings():
    points = "".join(
        f'<navPoint><navLabel><text>{label}</text></navLabel><content src="t/{link}"/></navPoint>'
        for label, link in (("Up", "a"), ("Down", "a#two"))
    )
    ncx = '<item id="n" href="toc.ncx" media-type="application/x-dtbncx+xml"/>'
    body = '<p>Up it went.</p><p id="two">Down</p><p>Down it came.</p>'
    manuscript = read("a.epub", epub({"a": body}, {"o/toc.ncx": f"<ncx>{points}</ncx>"}, manifest=ncx))
    assert (titles(manuscript), texts(manuscript)) == (["Up", "Down"], ["Up it went.", "Down it came."])


def test_fixed_pages_keep_their_pictures_however_they_are_held():
    documents = {
        "a": '<p>One.</p><img src="../red.png" alt="A red wall"/>',
        "b": f'<svg {SVG}><title>A blue wall</title><image xlink:href="../blue.png"/><text>Two.</text></svg>',
        "c": '<img src="../lime.svg"/><p>Three.</p>',
        "d": '<link href="../s.css"/><div class="four"><p>Four.</p></div>',
    }
    files = {f"o/{colour}.png": painted(colour) for colour in ("red", "blue", "lime")}
    files["o/s.css"] = ".five { background: url(red.png) } div.four { background-image: url('blue.png') }"
    files["o/lime.svg"] = f'<svg {SVG}><image xlink:href="lime.png" width="4" height="3"/></svg>'
    manuscript = read(
        "a.epub", epub(documents, files, '<meta property="rendition:layout">pre-paginated</meta>')
    )
    pages = [
        (page.text, each.description, colour_of(each.png))
        for page in leaves(manuscript)
        for each in page.pictures
    ]
    assert pages == [
        ("One.", "A red wall", (255, 0, 0)),
        ("Two.", "A blue wall", (0, 0, 255)),
        ("Three.", "", (0, 255, 0)),
        ("Four.", "", (0, 0, 255)),
    ]


def test_an_illustrated_novel_is_still_cut_into_pages_and_loses_its_ornaments():
    body = '<img src="../red.png"/>' + f'<p>{PROSE * 9}</p><img src="../rule.png"/>' * 4
    manuscript = read(
        "a.epub", epub({"a": body}, {"o/red.png": painted("red"), "o/rule.png": painted("black", (30, 20))})
    )
    assert ([len(page.pictures) for page in leaves(manuscript)], manuscript.paged) == ([1, 0, 0, 0], False)
    assert "ornaments" in noted(manuscript)


def test_nothing_outside_the_book_is_read(tmp_path):
    (private := tmp_path / "private.png").write_bytes(painted("red"))
    drawn = (
        f'<svg {SVG}><rect width="1" height="1"/><image xlink:href="{private}" width="4" height="3"/></svg>'
    )
    body = f'<img src="{private}"/><img src="file://{private}"/><img src="../a.svg"/>{drawn}<p>Bo ran.</p>'
    manuscript = read("a.epub", epub({"a": body}, {"o/a.svg": drawn}))
    assert not any(each.png for page in leaves(manuscript) for each in page.pictures)
    assert "only linked" in noted(manuscript)
    (secret := tmp_path / "secret.txt").write_text("secret")
    page = f'<!DOCTYPE html [<!ENTITY s SYSTEM "{secret.as_uri()}">]><html><body><p>Bo &s;</p></body></html>'
    with pytest.raises(NextleafError, match="entities"):
        read("a.epub", epub({"a": ""}, {"o/t/a": page}))


def locked(algorithm):
    method = f'<encryption><EncryptionMethod Algorithm="{algorithm}"/></encryption>'
    return epub({"a": "<p>Bo ran.</p>"}, {"META-INF/encryption.xml": method})


def test_an_obfuscated_font_is_no_drm():
    assert texts(read("a.epub", locked("http://www.idpf.org/2008/embedding"))) == ["Bo ran."]


LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (locked("http://www.w3.org/2001/04/xmlenc#aes128-cbc"), "DRM"),
        (
            epub({"a": ""}, {"o/t/a": f"<!DOCTYPE html [{LAUGHS}]><html><body>&e10;</body></html>"}),
            "entities",
        ),
        (epub({"a": "<p>Bo.</p>"})[:-40], "damaged"),
        (
            epub(
                {"a": "<p>Bo.</p>"},
                {"o/b.opf": '<package><item id="a" href="gone"/><itemref idref="a"/></package>'},
            ),
            "missing",
        ),
        (epub({"a": "<div>" * 5000 + "Bo."}), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, why):
    with pytest.raises(NextleafError, match=why):
        read("a.epub", data)


def test_an_exported_book_comes_back_without_its_credits_page(studio, tmp_path):
    story = story_of(studio, "Pia woke.", "She yawned.")
    studio.edit(story).set_imprint(author="Class 3", rights="CC BY 4.0")
    studio.render(story, ["picture"], check=False)
    studio.export(story, tmp_path / "a.epub")
    again = studio.open(studio.import_files([tmp_path / "a.epub"])[0].story)
    assert [sheet.revision.text for sheet in again] == ["Pia woke.", "She yawned."]
    assert again.imprint.author == "Class 3" and again.imprint.rights.endswith("Pictures: swatch. CC BY 4.0")
