"""Stories in a few fixed sentences, whose readings do not depend on the reader's rules."""

import re

from scripted import story_of

from story.cast import Character
from story.event import Event, Reading
from story.fact import Entity
from story.history import Change, Put
from studio import drafting

PIA, BO = Entity(who="pia"), Entity(who="bo")
SENTENCES = {
    r"(?P<who>\w+) has (?P<value>\w+) (?P<attribute>eyes|hair)": "describe",
    r"(?P<who>\w+) went to the (?P<value>\w+)": "move",
    r"(?P<who>\w+) took the (?P<thing>\w+)": "take",
    r"(?P<who>\w+) gave (?P<to>\w+) the (?P<thing>\w+)": "give",
    r"(?P<who>\w+) swapped (?P<attribute>\w+) with (?P<to>\w+)": "swap",
    r"(?P<who>\w+) died": "die",
    r"(?P<who>\w+) sang": "act",
    r"(?P<who>\w+) is the (?P<value>\w+) of (?P<to>\w+)": "relate",
    r"(?P<value>Nobody may \w+)": "rule",
    r"It was (?P<value>\w+day)": "time",
}


def events_of(revision):
    return [
        Event(
            kind=kind,
            line=line.id,
            quote=line.words,
            **{
                name: said.lower() if name in ("who", "to") else said
                for name, said in found.groupdict().items()
            },
        )
        for line in revision.lines
        for pattern, kind in SENTENCES.items()
        if (found := re.match(pattern, line.words))
    ]


def read(studio, story, reader=lambda event: event, again=False):
    """`reader` alters each event, or drops it."""
    book = studio.open(story)
    for sheet in (*book, *(book.sheet(draft.page) for draft in book.drafts)):
        if again or not sheet.reading:
            events = filter(None, map(reader, events_of(sheet.revision)))
            studio.library.pages.set_reading(sheet.revision.id, Reading(events=tuple(events)))
    return studio.open(story)


def told(studio, *pages):
    """A story of Pia, Bo and Zuri that has been read."""
    story = story_of(studio)
    cast = [Character(id=name.lower(), name=name) for name in ("Pia", "Bo", "Zuri")]
    puts = tuple(Put.of("character", who.id, None, who) for who in cast)
    studio.library.history.commit(story, Change(label="cast", patches=puts))
    for words in pages:
        drafting.keep(studio.library, story, drafting.start(studio.library, story, words=words).page)
    read(studio, story)
    return story
