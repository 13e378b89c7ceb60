"""Stories with a past, and ways to take their files apart."""

import hashlib
import json
import re
import zipfile

from scripted import story_of, tone

from evaluators.continuity import judge_continuity
from evaluators.voice import Hearing
from pipelines.models.contracts import Sound
from pipelines.models.host import ModelHost
from pipelines.reading.events import events_by_rule
from pipelines.reading.passages import passages
from pipelines.sound.audio import encode
from story.event import METHOD, Reading
from story.score import METERS, Score
from story.take import Provenance
from studio import drafting
from studio.continuity import Gathered
from studio.meters import basis, case_for, clip_of, hearing_key

TITLE = 'Plums & "pears" </title> ../a=;#\\ 🍐'
SCENES = (
    "SFX: a knock\nPIA: Who is it?\nBO: Only ]]> me --> <b>Bo</b>.",
    "NARRATOR: Bo died.",
    "NARRATOR: Bo found a hat.\nPIA: Hello.",
)


def wav(hertz=300, seconds=1.0):
    return encode(Sound(tone(hertz, seconds), 24000), "WAV")


def judge(studio, story):
    """Stores what the meters would, with a value of its own for each case."""
    library, book = studio.library, studio.open(story)
    for sheet in book:
        events, cut = events_by_rule(sheet.revision.lines, sheet.cast), passages(sheet.revision, sheet.cast)
        library.pages.set_reading(sheet.revision.id, Reading(events=events, passages=cut, method=METHOD))
    for sheet in studio.open(story):
        for meter in METERS:
            if isinstance(case := case_for(sheet, meter), Gathered):
                host = ModelHost(studio.settings.lineup())
                library.results.set_score(basis(meter, case), judge_continuity(host, case.case(library)))
            elif not isinstance(case, str):
                key = basis(meter, case)
                library.results.set_score(key, Score(meter=meter, value=int(key[:2], 16) / 255, evidence=()))
        for line, take in sheet.track.clips or ():
            heard = Hearing(text=line.words, lost=0, faults=(), by=Provenance(model="ear"))
            library.results.set_hearing(hearing_key(clip_of(sheet, line, take)), heard)


def finish(studio, story):
    assert studio.render(story, check=False) == []
    judge(studio, story)


def rich_story(studio):
    """A drama with a branch left behind, a change to redo, drafts, and most kinds of entry."""
    story = story_of(studio, *SCENES, title=TITLE, form="drama")
    edit, voices = studio.edit(story), studio.voices(story)
    finish(studio, story)
    first, second, third = studio.open(story)
    bo = first.cast.named("Bo").id
    edit.set_text(second.id, second.revision.id, "NARRATOR: This branch was left behind.")
    studio.undo(story)
    for change in (
        lambda: edit.start_episode(third.id, "The hat"),
        lambda: edit.pronounce("Pia", "Pee-ah"),
        lambda: voices.recast(bo, voices.casting(bo).voice.but(shift=2)),
        lambda: edit.set_character(bo, look="black"),
        lambda: edit.choose_picture(first.id, first.picture.take.id, locked=True),
        lambda: edit.record_line(first.id, first.revision.lines[1].id, wav()),
        lambda: edit.intend(third.id, studio.show(story)["pages"][2]["findings"][0]["key"]),
        lambda: edit.set_line(third.id, third.revision.id, third.revision.lines[1].id, "PIA: Goodbye."),
    ):
        change()
        finish(studio, story)
    studio.undo(story)
    for words in ("PIA: A draft.", "PIA: A discarded draft."):
        draft = drafting.start(studio.library, story, words=words)
    studio.discard(story, draft.page)
    return story


def shown(studio, story):
    """With media by name alone, since each library has its own folder."""
    text = json.dumps(studio.show(story), ensure_ascii=False)
    return re.sub(r'"[^"]*([0-9a-f]{64}\.(?:png|flac))"', r'"\1"', text)


def but_for_ids(text):
    seen = {}
    text = re.sub(r'"title": "(?:[^"\\]|\\.)*"', "", text, count=1)
    return re.sub(r'"[0-9a-f]{12,16}"', lambda id: str(seen.setdefault(id[0], len(seen))), text)


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def altered(path, target, change):
    """`change` is given the story's JSON and the zip's other members."""
    files = members(path)
    story = json.loads(files.pop("story.json"))
    change(story, files)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {"story.json": json.dumps(story), **files}.items():
            archive.writestr(name, data)
    return target


def added_media(files, data, ending):
    name = f"{hashlib.sha256(data).hexdigest()}.{ending}"
    files[f"media/{name}"] = data
    return name
