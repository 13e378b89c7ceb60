"""What a feed says about a show and its episodes: all that PSP-1 and Apple require."""

import html
import re
from email.utils import format_datetime
from urllib.parse import quote

from pipelines.bundled import asset
from story.release import Release
from studio.book import Book
from studio.episodes import Run
from studio.publish.podcast.categories import category
from studio.publish.podcast.feed import Element, Feed, element, found, text_of
from studio.publish.sound.programme import Programme, is_synthetic

FEED = "feed.xml"
# The elements of an item that point to its files, and those files' endings.
FILES = {"enclosure": ".mp3", "podcast:transcript": ".vtt", "podcast:chapters": ".json"}
_DISCLOSED = "This show uses synthetic voices."
_DESCRIPTION_BYTES = 4000
_DISCLOSURE = "podcast:txt[@purpose='ai-content']"
_OUR_COVER = re.compile(r"(^|/)cover-[0-9a-f]{8}\.jpg$")
SELF = "atom:link[@rel='self']"


def address_of(book: Book) -> str:
    """The folder's, ending in a slash, even if the feed's was given. Empty until it is set."""
    folder = re.sub(r"(?<=[^/])/[^/]*\.(xml|rss)$", "", book.imprint.address).rstrip("/")
    return folder and f"{quote(folder, safe='/:%~@+,=&[]')}/"


def category_of(book: Book) -> Element:
    main, *under = category(
        book.imprint.category or ("Drama" if book.story.form == "drama" else "Stories for Kids")
    )
    return element(
        "itunes:category", "", *(element("itunes:category", text=name) for name in under), text=main
    )


def describe_show(feed: Feed, book: Book, guid: str, cover: str, *, moved: bool, synthetic: bool) -> None:
    """A show that has `moved` here keeps whatever its feed said and the imprint does not."""
    story, imprint, address = book.story, book.imprint, address_of(book)
    synthetic = synthetic or text_of(feed.channel, _DISCLOSURE) == "true"
    inherited = text_of(feed.channel, "description").removesuffix(_DISCLOSED).strip() if moved else ""
    about = _escaped(imprint.description) or inherited or _escaped(story.premise)
    author = imprint.author or (moved and text_of(feed.channel, "itunes:author")) or story.title
    owner = element(
        "itunes:owner", "", element("itunes:name", author), element("itunes:email", imprint.email)
    )
    own = element("atom:link", href=address + FEED, rel="self", type="application/rss+xml")
    description = _description(about, _DISCLOSED * synthetic) or _escaped(story.title)
    image = found(feed.channel, "itunes:image")
    drawn = image is not None and _OUR_COVER.search(image.get("href", ""))
    # Each with whether the author has chosen it.
    for path, made, chosen in (
        ("title", element("title", story.title), True),
        ("description", element("description", description), True),
        ("link", element("link", address or FEED), text_of(feed.channel, "link") == FEED),
        (SELF, own, address),
        ("language", element("language", story.language.lower()), False),
        ("copyright", element("copyright", " ".join(imprint.rights.split())), imprint.rights),
        ("generator", element("generator", "Nextleaf"), True),
        ("itunes:author", element("itunes:author", author), True),
        ("itunes:owner", owner if imprint.email else None, imprint.email),
        ("itunes:image", element("itunes:image", href=address + cover), book.cover.picture or drawn),
        ("itunes:category", category_of(book), imprint.category),
        ("itunes:explicit", element("itunes:explicit", str(imprint.explicit).lower()), imprint.explicit),
        ("itunes:type", element("itunes:type", "episodic" if moved else "serial"), False),
        ("podcast:guid", element("podcast:guid", guid), True),
        ("podcast:locked", element("podcast:locked", "no"), False),
        (_DISCLOSURE, _disclosure() if synthetic else None, True),
    ):
        if chosen or not moved or found(feed.channel, path) is None:
            feed.set(path, *[made] * (made is not None and bool(made.text or made.attrib or len(made))))
    # Left as they were, these would tell apps that nothing is new, or send them back to the old host.
    for path in ("lastBuildDate", "pubDate", "atom:link[@rel='hub']", "itunes:complete"):
        feed.set(path)
    if address and text_of(feed.channel, "itunes:new-feed-url"):
        feed.set("itunes:new-feed-url", element("itunes:new-feed-url", address + FEED))


def item_for(programme: Programme, release: Release, size: int) -> Element:
    """Its files have no address yet."""
    book, (run,) = programme.publication.book, programme.publication.episodes
    synthetic = is_synthetic(programme.sheets)
    said = asset("lexicon/disclosure.yaml").get(book.story.tongue, "") * synthetic
    return element(
        "item",
        "",
        element("title", episode_title(book, run)),
        element("description", _description(_escaped(" ".join([said, *programme.credits()])), "")),
        element("guid", release.guid, isPermaLink="false"),
        element("pubDate", format_datetime(release.date)),
        element("enclosure", url="", length=size, type="audio/mpeg"),
        element("itunes:duration", round(programme.seconds)),
        element("itunes:episode", episode_number(run)),
        element("itunes:episodeType", "full"),
        element("itunes:explicit", str(book.imprint.explicit).lower()),
        element("podcast:transcript", url="", type="text/vtt", language=book.story.language, rel="captions"),
        element("podcast:chapters", url="", type="application/json+chapters"),
        *[_disclosure()] * synthetic,
    )


def episode_title(book: Book, run: Run) -> str:
    return run.title or (run.name if len(book.episodes) > 1 else book.story.title)


def episode_number(run: Run) -> int:
    """An author who starts here at episode 140 says so in its title."""
    named = re.match(r"(?i)ep(?:isode|\.)?\s*#?0*([1-9]\d{0,5})\b", run.title)
    return int(named[1]) if named else run.number


def _disclosure() -> Element:
    return element("podcast:txt", "true", purpose="ai-content")


def _escaped(text: str) -> str:
    """Apps read a description as HTML."""
    return html.escape(text, quote=False)


def _description(about: str, ending: str) -> str:
    room = _DESCRIPTION_BYTES - len(ending) - 5
    if len(about.encode()) > room:
        about = re.sub(r"&\w*$", "", about.encode()[:room].decode(errors="ignore")) + "…"
    return f"{about}\n\n{ending}".strip()
