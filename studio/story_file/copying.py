"""Gives a story that is in the library already new ids, and new hashes where those went into them."""

import re
from itertools import count

from pipelines.pictures.request import request_hash
from story.limits import CHARACTERS
from story.value import digest, new_id
from studio.library import Library
from studio.library.database import V
from studio.story_file.contents import Contents, records
from studio.story_file.replay import sheets_ever

# Ids and hashes, each to what it becomes.
Names = dict[str, str]
# In JSON, a string that is one of them, or starts with one as an audition's owner does.
_NAME = re.compile(r'(?<=[:,\[]")[0-9a-f]{12,64}(?=[" ])')


def renamed(value: V, names: Names) -> V:
    if not names:
        return value
    return value.model_validate_json(
        _NAME.sub(lambda old: names.get(old[0], old[0]), value.model_dump_json())
    )


def new_names(apart: Library, contents: Contents) -> Names:
    """The story is stored `apart` under its old ids."""
    names = {old: new_id() for old in contents.ids()}
    names |= {event.key: renamed(event, names).key for _, read in contents.readings for event in read.events}
    story, mixed = (
        renamed(contents.story, names),
        {take.owner for take in contents.takes if take.kind == "mix"},
    )
    for sheet in sheets_ever(apart, contents):
        # Merges and corrections make events that no reading holds. An intro or an outro has none.
        for event in sheet.events if sheet.index >= 0 else ():
            if event.key not in names:
                names[event.key] = renamed(event, names).key
        plan = sheet.revision.plan
        settled = sheet.book.looks.on_page(sheet.id, sheet.index, plan)
        names[sheet.picture_request] = request_hash(story, plan, sheet.cast, settled)
        if sheet.id in mixed and (request := sheet.track.mix_request):
            names[request] = digest([renamed(part, names) for part in sheet.track.scene or ()])
    return names


def retitled(library: Library, contents: Contents) -> Contents:
    """Its earlier titles too, so that undo never gives two stories one title."""
    taken, data = (
        {story.title.casefold() for story in library.stories.all()},
        contents.model_dump(mode="json"),
    )
    for record in records([data["story"], data["history"]]):
        if record.get("id") == contents.story.id and "title" in record:
            endings = (f" (copy{f' {number}' * (number > 1)})" for number in count(1))
            titles = (record["title"][: CHARACTERS["title"] - len(end)].rstrip() + end for end in endings)
            record["title"] = next(title for title in titles if title.casefold() not in taken)
    return Contents.model_validate(data)
