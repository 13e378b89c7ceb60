"""Who is in sight on each page of a story, from its words alone."""

import pytest

from pipelines.writing.page import own_page
from story.cast import Cast
from story.story import Story
from studio.manuscripts.manuscript import Chapter, Manuscript, Page, Stated
from studio.manuscripts.reading import Reader


def read(*texts, language="en"):
    """The cast by name, and each page's visible parts by name with its things."""
    reader = Reader(Story(id="s", title="T", language=language))
    reader.read(
        Manuscript(
            Stated(),
            episodes=(Chapter(title="", pages=tuple(Page(text=text) for text in texts)),),
            paged=True,
        )
    )
    names = {who.id: who.name for who in reader.newcomers}
    plans = [page.revision.plan for page in reader.episodes[0].pages]
    seen = [
        ({names[part.character]: part for part in plan.parts if part.visible}, plan.things) for plan in plans
    ]
    return {who.name: who for who in reader.newcomers}, seen


OPENING = (
    "Pia had a brother. “Come on,” said Pia. “Wait,” said Tom. She laughed at him.",
    "Pia was a kind girl.",
)


@pytest.mark.parametrize(
    ("text", "there"),
    [
        ("She walked home.", {"Pia"}),
        ("Then he came running.", {"Tom"}),
        ("Pia missed Tom.", {"Pia"}),
        ("Pia thought about Tom all day.", {"Pia"}),
        ("Pia walked past Tom’s house.", {"Pia"}),
        ("“Where is Tom?” asked Pia.", {"Pia"}),
        ("“Tom, look at this!” said Pia.", {"Pia", "Tom"}),
        ("The rain fell.", {"Pia"}),
    ],
)
def test_only_those_in_sight_are_shown(text, there):
    assert set(read(*OPENING, text)[1][-1][0]) == there


def test_each_has_their_own_feeling_and_deed():
    parts, _ = read(*OPENING, "Pia was angry and ran away, but Tom laughed. He carried the basket.")[1][-1]
    assert (parts["Pia"].emotion, parts["Pia"].action) == ("angry", "running away")
    assert (parts["Tom"].emotion, parts["Tom"].action) == ("happy", "carrying the basket")


def test_what_is_denied_or_only_wanted_is_not_done():
    parts, _ = read(*OPENING, "Pia wanted to fly. She could not swim.")[1][-1]
    assert parts["Pia"].action == ""


def test_those_with_no_name_are_counted_and_carry_over():
    _, pages = read("A farmer had three white goats.", "He slept under a tree.", "The children were dancing.")
    assert [things for _, things in pages] == [
        ("farmer", "three white goats"),
        ("tree", "sleeping farmer"),
        ("happy dancing children",),
    ]


def test_a_noun_for_one_of_the_cast_is_nobody_new():
    _, pages = read("“Hello,” said Papa. Pia was a brave girl.", "Pia hugged her father.")
    assert [(set(parts), things) for parts, things in pages] == [({"Pia", "Papa"}, ())] * 2


def test_an_animals_family_and_friends_are_of_its_kind():
    cast, pages = read(
        "Dot the duck was small. Dot sat down.", "“Swim,” said Mama.", "Dot played with her friends."
    )
    assert cast["Mama"].description == "a duck mama"
    assert pages[-1][1] == ("duck friends",)


def test_a_boys_grandmother_is_no_animal():
    cast, _ = read("Heron stood still. Heron waited. Heron saw Sam.", "Sam waved. “Come in,” said Gogo.")
    assert (cast["Gogo"].look, cast["Gogo"].sex) == ("", "female")


def test_a_kind_that_is_told_pages_later_counts_from_the_first():
    cast, _ = read(
        "On Sundays, April walked with Rufus.",
        "April sat down. Rufus barked.",
        "April smiled in her wheelchair.",
    )
    assert set(cast) == {"April", "Rufus"}
    assert (cast["Rufus"].kind, cast["April"].look) == ("dog", "with a wheelchair")


def test_a_stranger_who_gives_his_name_is_one_man():
    cast, pages = read(
        "Pia sat down. A man walked up. “I’m Thomas,” said the man.", "Thomas gave Pia a book."
    )
    assert {name: who.kind for name, who in cast.items()} == {"Pia": "", "Thomas": "man"}
    assert (set(pages[0][0]), pages[0][1]) == ({"Pia", "Thomas"}, ())


def test_the_teller_is_in_the_picture():
    _, named = read("My name is Zara. I am six.", "“Zara, come!” calls Mother.", "I jump.")
    assert {name: part.action for name, part in named[-1][0].items()} == {"Zara": "jumping"}
    assert read("I have a dog.", "I jump.")[1][-1][1] == ("jumping child",)


def test_another_languages_words_bring_nobody_in():
    _, pages = read("Entonces me levanté muy temprano y me fui.", language="es")
    assert pages == [({}, ())]


def last(*texts):
    """Everyone and everything on the last page: names, and the nouns of its things."""
    parts, things = read(*texts)[1][-1]
    return {*parts, *(thing.split()[-1] for thing in things)}


@pytest.mark.parametrize(
    ("texts", "there"),
    [
        (["Pia was a very clever little girl."], {"Pia"}),
        (["Pia sat down. She was sad.", "Her father came in. He hugged his daughter."], {"Pia", "father"}),
        (["Pia sat down. She waved.", "Her aunt came in and kissed the little girl."], {"Pia", "aunt"}),
        (["Pia sat. Mum smiled at her.", "“Bedtime,” said her mother. Mum yawned at Pia."], {"Pia", "Mum"}),
        (["Pia sat down with Mum.", "Pia ate with her parents."], {"Pia", "Mum", "father"}),
        (["Oluwaseun liked maps.", "Olu sat down. Olu yawned. Then Oluwaseun slept."], {"Olu"}),
        (["Pia met two boys. One boy waved."], {"Pia", "boys"}),
        (["Mr Oti had two daughters. Pia was the elder.", "Pia waved. Her father waved."], {"Pia", "Mr Oti"}),
        (["Lion was their king. Hare bowed.", "“Rise,” said the king to Hare."], {"Lion", "Hare"}),
        (["Pia sat with Granny.", "Pia left.", "Nurse Ola helped the old woman."], {"Nurse Ola", "Granny"}),
        (["Pia fed the animals. The cows mooed."], {"Pia", "cows"}),
        (["Hen sat with Goat.", "The animals slept."], {"Hen", "Goat"}),
    ],
)
def test_nobody_is_drawn_twice(texts, there):
    assert last(*texts) == there


def test_two_who_are_told_of_together_stay_two():
    assert set(read("Olu sat down. Then Oluwaseun sat beside Olu.")[0]) == {"Olu", "Oluwaseun"}


@pytest.mark.parametrize(
    "text",
    [
        "Pia wore her grandmother’s shawl.",
        "Pia sang the song her mother taught her.",
        "Pia was on her way to her uncle.",
        "Pia hummed a tune for Tom.",
        "Pia knew her aunt would come.",
        "Pia could not see the goats.",
        "Pia stopped at the zebra crossing.",
        "Pia looked and looked, but there was no sign of a boat.",
        "Pia was as quiet as a mouse, and as round as a ball.",
        "Pia sat on a banana skin.",
        "Pia could not find Tom.",
        "“Tom! Where are you?” called Pia.",
        "Pia sighed. Her mother worked far away.",
        "Pia thought: “I wonder if you can hear me.”",
    ],
)
def test_the_absent_are_not_drawn(text):
    assert last(*OPENING, text) == {"Pia"}


def test_one_whose_hand_is_held_is_there():
    assert last(*OPENING, "Pia took Tom’s hand.") == {"Pia", "Tom"}


def test_a_speaker_who_was_left_behind_is_not_fetched():
    texts = (
        "“Go well,” said Granny. Pia set off.",
        "Pia met three women. “Help us,” said one. “Gladly,” said Pia.",
    )
    assert last(texts[0], "Pia walked all day.", texts[1]) == {"Pia", "women"}


def test_the_hero_stays_through_a_page_that_names_nobody():
    assert last(*OPENING, "Out of the grass hopped a frog.") == {"Pia", "frog"}


@pytest.mark.parametrize(
    ("texts", "name", "kind"),
    [
        (["Pia put on a hat and became Pia the pirate."], "Pia", ""),
        (["Mum gave Pia a fish. Pia smiled."], "Pia", ""),
        (["Dad came in with a woman. “This is Ronke,” he said. Ronke smiled."], "Ronke", "woman"),
        (["Pia loved her doll, Lulu. Lulu sat on the shelf."], "Lulu", "doll"),
        (["Zik perched on the gate. Then the bird was gone."], "Zik", "bird"),
        (["Zik perched on the gate. He saw a bird."], "Zik", ""),
        (["“I am stronger,” said Wind. “Prove it,” said Sun."], "Sun", "sun"),
        (["Doctor Zik had a patient. Zik listened. “Supper,” said Mum."], "Zik", ""),
        (["“Hello,” said Spoon."], "Spoon", "spoon"),
        (["“Hello,” said Pebble."], "Pebble", ""),
    ],
)
def test_what_someone_is(texts, name, kind):
    assert read(*texts)[0][name].kind == kind


def test_a_noise_a_day_and_a_town_are_nobody():
    cast, _ = read("Pia took the bus to Kisumu. Vroosh, bump! On Monday, a whale waved. Vroosh, bump!")
    assert set(cast) == {"Pia"}


def test_a_mans_children_are_not_of_the_kind_of_a_passing_animal():
    _, pages = read("Lion roared at Mr Okoro.", "Mr Okoro ran home and hugged his children.")
    assert pages[-1][1] == ("children",)


@pytest.mark.parametrize(
    "text", ["Pia’s face fell.", "Pia grinned, and her heart flew.", "Pia had run out of ideas."]
)
def test_a_figure_of_speech_is_no_deed(text):
    assert read(*OPENING, text)[1][-1][0]["Pia"].action == ""


@pytest.mark.parametrize("text", ["Pia wished for a kite.", "Pia thinks: “Perhaps I will get a kite.”"])
def test_what_is_longed_for_is_a_thought(text):
    parts, things = read(*OPENING, text)[1][-1]
    assert (parts["Pia"].action, things) == ("thinking of the kite", ())


def test_a_scene_does_not_open_with_a_bare_tag():
    words = "“Two mangoes, please,” said Kavya. The man put them in her basket and smiled."
    scene = own_page(Story(id="s", title="T"), words, "", Cast(), None).revision.plan.scene
    assert scene.startswith("“Two mangoes") and scene.endswith("smiled.")
