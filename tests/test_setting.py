import pytest

from pipelines.bundled import asset
from pipelines.reading.place_names import kind_of_place
from pipelines.reading.plan import sound_of
from pipelines.writing.page import own_page
from story.cast import Cast
from story.story import Story

BOOK = Story(id="book", title="Somewhere")


def plans(story):
    """The plan of each page. Pages are parted by `|`."""
    cast, read = Cast(), []
    for words in story.split("|"):
        written = own_page(BOOK, words, "", cast, read[-1] if read else None)
        cast = cast.joined(written.newcomers)
        read.append(written.revision.plan)
    return read


def shown(story):
    return ", ".join(kind_of_place(plan.place or plan.likely_place) for plan in plans(story))


@pytest.mark.parametrize(
    ("story", "places"),
    [
        (
            "Pia was in bed.|Mum was cooking porridge.|They went outside.|They ran inside.",
            "bedroom, kitchen, yard, home",
        ),
        ("Anna went fishing.|She sat by the lake.|She swam.", "river, lake, lake"),
        (
            "Tom lived in a cottage by the sea.|He ran to the sea.|He fell into the sea.",
            "house front, beach, sea",
        ),
        (
            "Nia went to Gogo's house.|She knocked and went in.|She left the house.",
            "house front, home, house front",
        ),
        ("Mo ran through the forest to the top of a steep, rocky mountain.", "mountain"),
        ("Mo lived on a farm near a village.|Mo climbed a tree.|Mo ate his lunch.", "farm, treetop, farm"),
        ('Mo sat in class.|"Let\'s go to the zoo," said Mo.|At last they arrived.', "school, school, zoo"),
        ('Mo sat in class.|"Here we are at the beach!" said Mo.', "school, beach"),
        ("Mo sat in the park.|The doctor waved.|A nurse gave Mo a bandage.", "park, park, hospital"),
        ("Mo was in the forest.|He followed Bo along the path.", "forest, forest"),
        ("Mo could not sleep, so he crept into the kitchen.", "kitchen"),
        ("Leo the lion wanted his supper.|Leo went home.", "savanna, savanna"),
        ("Mia smiled.|In the morning the garden was white.", "house front, garden"),
        ("Mo was on the farm.|Mo ran to the field.|Mo ran to the football field.", "farm, farm, pitch"),
        ("Mo got on the bus.|Mo got off.", "bus, bus stop"),
        # A journey lasts until they arrive.
        ("Mo was on his way to the library.|Mo smiled.|At last he got there.", "road, road, library"),
        ('Mo sat in bed.|Mo set out.|"I have lost my sofa and my toys!" said Mo.', "bedroom, road, road"),
        ("Mo sat in the park.|As Mo was walking home he met Bo.|Bo sneezed.", "park, road, road"),
        ("Mo sat in the park.|Mo ran home.|Mo sneezed.", "park, road, home"),
        (
            'Mo was at the mill.|"Thanks," said Mo. He bowed and went on his way.|Mo hummed.',
            "workshop, workshop, road",
        ),
        ("Mo was in the desert.|Mo continued on his journey.|He went over a hill.", "desert, desert, desert"),
        # In and about the house.
        ("Mo sat in the yard.|They had supper.|Mo jumped out of bed.", "yard, kitchen, bedroom"),
        ("Mo sat on the beach.|They had supper.|Mo fell asleep.", "beach, beach, beach"),
        ("Mo lay in bed.|The stars came out.|Mo left the house.", "bedroom, bedroom, house front"),
        ("Mo was at school.|That evening Mo was sad.", "school, home"),
        # Up a tree, and under it.
        ("Mo was in the park.|Mo climbed a tree.|Mo rested under the tree.", "park, treetop, park"),
        ("Mo was in the park.|Mo waved, and a crow hopped among the branches.", "park, park"),
        # A guess suits the world.
        (
            "Mo loved his village.|A driver got his lorry stuck.|The nurse and the doctor pushed.",
            "village, village, village",
        ),
        ("Mo smiled.|The baker smiled back.", "house front, house front"),
    ],
)
def test_a_story_is_followed_from_place_to_place(story, places):
    assert shown(story) == places


@pytest.mark.parametrize(
    "words",
    [
        "She told Bo about life in the desert.",
        "She wanted to run and swim in the river.",
        "She dreamed she was in a jungle, and swung into a cave.",
        "It was as cold as in a cave.",
        "She did not go to school.",
        '"My aunt lives in a castle," said Ama.',
        '"Is it far to the sea?"',
        "She looked at the mountains.",
        "The sun sank into the sea.",
        "She threw her ball into the sky.",
        "She put the basket in the car.",
        "She waved to the sea turtles.",
        "Dad went to park the van.",
        '"The nurse gave me a bandage," said Ama.',
        '"We are going to the zoo," said Ama.',
        "Was her hat on the roof?",
        "She had learned her lesson, and so had the teacher.",
        "She jumped in the puddles.",
        "She looked forward to the carnival.",
        "A song came from inside the house.",
        "Thunder rumbled over the mountains.",
        "She dried the beans on the roof.",
        "She saw the goats running home.",
    ],
)
def test_a_place_that_nobody_goes_to_moves_nothing(words):
    assert plans(f"Ama sat in the garden.|{words}")[-1].place == "garden"


@pytest.mark.parametrize(
    ("words", "likely"),
    [
        ("Hippo had long hair.", "waterhole"),
        ("Fin the fish was lonely.", "underwater"),
        ("The teacher smiled at Zed.", "school"),
        ("Zed woke and yawned.", "bedroom"),
    ],
)
def test_a_guess_lasts_but_is_not_taken_for_what_the_words_say(words, likely):
    for plan in plans(f"{words}|Nothing happened."):
        assert (plan.place, plan.likely_place, plan.ambient_sound) == ("", likely, "")


def test_night_and_weather_last_until_something_ends_them():
    story = (
        "One rainy night Mo was in the garden.|Mo ran into the kitchen.|The sun rose.|The rain stopped."
        "|The sun went down.|It grew dark and began to snow.|On Monday Mo wound the clock."
    )
    assert [(plan.time, plan.weather) for plan in plans(story)] == [
        ("night", "rain"),
        ("night", "rain"),
        ("dawn", "clear"),
        ("day", "clear"),
        ("dusk", "clear"),
        ("night", "snow"),
        ("day", "clear"),
    ]


def test_rain_follows_them_and_outlasts_a_gust():
    story = "It rained on Mo in the park.|Mo ran to the river.|The wind blew.|A week went by."
    assert [plan.weather for plan in plans(story)] == ["rain", "rain", "rain", "clear"]


def test_dusk_lasts_as_long_as_the_talk_and_a_habit_sets_no_hour():
    story = 'That evening Mo sat in the yard.|"Hello," said Mo.|Mo grew tall.|Every evening Mo sang.'
    assert [plan.time for plan in plans(story)] == ["dusk", "dusk", "day", "day"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Gogo's back stoep", "porch"),
        ("the kitchen of the old castle", "kitchen"),
        ("A sunny school garden, behind the library", "garden"),
        ("in front of the school", "schoolyard"),
        ("inside the palace", "throne room"),
        ("at the bottom of the sea", "underwater"),
        ("Pia’s room", "home"),
        ("the football field", "pitch"),
        ("Zanzibar", ""),
        ("", ""),
    ],
)
def test_a_writers_name_for_a_place_is_understood(name, kind):
    assert kind_of_place(name) == kind


def test_every_kind_of_place_answers_to_its_name_and_leads_to_known_ones():
    places, signs = asset("lexicon/places.yaml"), asset("lexicon/setting.yaml")
    assert [kind for kind in places if kind_of_place(kind) != kind] == []
    linked = [
        place.get(way, kind)
        for kind, place in places.items()
        for way in ("inside", "outside", "below", "then")
    ]
    listed = [
        *(doing["places"] for doing in signs["doings"]),
        *signs["within"].values(),
        signs["dwellers"],
        signs["by_day"],
        signs["urban"],
        signs["trackless"].split(),
        signs["worlds"].split(),
    ]
    assert set(linked).union(*listed) <= set(places)
    assert sound_of("the old harbour", "clear") == "waves"


@pytest.mark.parametrize(
    ("heading", "place"),
    [
        ("EXT. HARBOUR - DAY", "harbour"),
        ("12. INT. THE KITCHEN -- NIGHT", "kitchen"),
        ("EXT. LIBRARY - DUSK", "outside the library"),
        ("INT. LIGHTHOUSE - NIGHT", "inside the lighthouse"),
        ("INT. ZORBIUM - DAY", "zorbium"),
        ("SCENE 2: A forest, at night", "forest"),
        ("SCENE 2: Trouble", "beach"),
    ],
)
def test_a_scene_is_set_where_its_heading_says(heading, place):
    drama, before = BOOK.but(form="drama"), plans("Mara ran to the beach.")[0]
    assert own_page(drama, f"{heading}\n\nMARA: We made it.", "", Cast(), before).revision.plan.place == place


@pytest.mark.parametrize(
    ("words", "weather"),
    [
        ("The rain did not come.", "clear"),
        ("It did not rain.", "clear"),
        ("It rained. The rain did not stop.", "rain"),
    ],
)
def test_weather_that_is_denied_is_not_drawn(words, weather):
    assert [plan.weather for plan in plans(f"Mo was in the garden. {words}")] == [weather]
