"""Two characters who turn out to be one."""

import pytest
from scripted import calls, story_of, texts

from story.errors import NextleafError


def ids(studio, story, *names):
    return [studio.open(story).cast.named(name).id for name in names]


def speakers(studio, story):
    return [line["speaker"] for page in studio.show(story)["pages"] for line in page["lines"]]


def test_a_merge_reaches_every_page_and_voices_only_the_lines_that_move(studio, home):
    story = story_of(studio, "BO: Hello.\nBILLY: Again.", "BILLY: Last.\nPIA: Hush.", form="drama")
    studio.render(story, ["voice"], check=False)
    before, said = studio.show(story), len(calls(home, "tones"))

    studio.edit(story).merge_characters(*ids(studio, story, "Billy", "Bo"))
    studio.render(story, ["voice"], check=False)

    assert speakers(studio, story) == ["Bo", "Bo", "Bo", "Pia"]
    assert [(who.name, who.aliases) for who in studio.open(story).cast] == [("Bo", ("Billy",)), ("Pia", ())]
    assert texts(studio, story) == [page["text"] for page in before["pages"]]
    assert [part.character for part in studio.open(story)[0].revision.plan.parts] == ids(studio, story, "Bo")
    assert calls(home, "tones")[said:] == ["Again.", "Last."]
    studio.undo(story)
    assert studio.show(story)["pages"] == before["pages"]


def test_merges_chain_and_the_old_names_go_on_working(studio):
    story = story_of(studio, "ANA: One.\nBEA: Two.\nCAT: Three.", form="drama")
    studio.edit(story).merge_characters(*ids(studio, story, "Ana", "Bea"))
    studio.edit(story).merge_characters(*ids(studio, story, "Bea", "Cat"))
    studio.next(story, words="ANA: Four.")
    assert speakers(studio, story) == ["Cat"] * 4
    with pytest.raises(NextleafError, match="both Cat"):
        studio.edit(story).merge_characters(*ids(studio, story, "Ana", "Bea"))


def test_the_world_holds_them_as_one(studio):
    story = story_of(studio, "“Hello,” said Billy. Billy died.", "“Tea?” said Bo.")
    studio.check(story, ["continuity"])
    assert not studio.show(story)["pages"][1]["findings"]
    studio.edit(story).merge_characters(*ids(studio, story, "Billy", "Bo"))
    studio.check(story, ["continuity"])
    assert [finding["earlier_page"] for finding in studio.show(story)["pages"][1]["findings"]] == [1]


def test_an_alias_can_be_taken_away_but_not_from_another(studio):
    story = story_of(studio, "BO: Hello.\nPIA: Hush.", form="drama")
    (bo,) = ids(studio, story, "Bo")
    studio.edit(story).set_character(bo, aliases=["Billy", " ", "Goat"])
    studio.edit(story).set_character(bo, aliases=["Goat"])
    assert studio.open(story).cast.get(bo).aliases == ("Goat",)
    with pytest.raises(NextleafError, match="merge them"):
        studio.edit(story).set_character(bo, aliases=["pia"])
