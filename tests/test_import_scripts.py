"""Radio and stage scripts as people type them, and text in any case or spacing."""

import textwrap

import pytest
from importing import PROSE, imported, noted, read, script, titles

FOUND = "I found it. It was under the stairs, where you said that it would never be."
SAID = [("Mole", FOUND), ("Mrs Vole", "Put it back."), ("Mole", "No."), ("Mrs Vole", "Then run.")]
LAYOUTS = {
    "bbc": """SCENE 1. INT. KITCHEN

1. FX:          RAIN ON A TIN ROOF. A DOOR
                OPENS

2. MOLE:        I found it. It was under the stairs, where
                you said that it would never be.

3. MRS VOLE:    Put it back.

                SHE CROSSES TO THE WINDOW.

4. MOLE (CONT'D):  No.

F/X DOOR SLAMS

5. MRS VOLE:    Then run.""",
    "columns": f"1   SOUND      RAIN\n2   MOLE       {FOUND}\n3   MRS VOLE   Put it back.\n4   MOLE       No.\n"
    "5   MRS VOLE   Then run.",
    "tabs": f"1\tMUSIC:\tTHEME\n2\tMOLE:\t{FOUND}\n3\tMRS VOLE:\tPut it back.\n4\tMOLE CONT'D:\tNo.\n"
    "5\tMRS VOLE & MOLE:\tThen run.",
    "lower case": f"sfx: rain\n\nmole: {FOUND}\n\nmrs vole: Put it back.\n\nmole: No.\n\nmrs vole: Then run.",
    "folio": f"ACT I. SCENE I. A kitchen.\n\nThunder. Enter Mole and Mrs Vole.\n\n  Mole. {FOUND}\n"
    "  Mrs Vole. Put it back.\n  Mole. No.\n                [Exit.\n  Mrs Vole. Then run.\n\nExeunt.",
    "italic names": f"_Mole._ {FOUND}\n\n_Mrs Vole._ Put it back.\n\n_Mole._ No.\n\n_Mrs Vole._ Then run.",
    "names above": f"Enter MOLE\n\nMole\n{FOUND}\n\nMrs Vole\nPut it back.\n\nMole\nNo.\n\nMrs Vole\nThen run.\n\nExit",
    "capitals above": f"MOLE.\n{FOUND}\n\nMRS VOLE.\nPut it back.\n\n[_Exit._]\n\nMOLE.\nNo.\n\nMRS VOLE.\nThen run.",
    "centred names": f"""          (A kitchen. Rain.)

                    MOLE
{FOUND}

                    MRS VOLE
          (sharply)
Put it back.

                    MOLE (CONT'D)
No.

                    MRS VOLE
Then run.

                    CURTAIN""",
    "spaced cast": f"CHARACTERS\n\nMOLE: a boy, 9\n\nMRS VOLE: his neighbour\n\nMOLE: {FOUND}\n\n"
    "MRS VOLE: Put it back.\n\nMOLE: No.\n\nMRS VOLE: Then run.",
}


@pytest.mark.parametrize("space", [" ", "\xa0"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_speeches(studio, tmp_path, layout, space):
    book = imported(
        studio, tmp_path / "find.txt", LAYOUTS[layout].replace("  ", f" {space}").replace(". M", f".{space}M")
    )
    spoken = [(who, words.removeprefix("(sharply) ")) for who, words in script(book) if who != "cue"]
    assert (book.story.form, spoken) == ("drama", SAID)
    assert [who.name for who in book.cast] == ["Mole", "Mrs Vole"]


def test_a_typed_screenplay_keeps_its_action_out_of_its_speeches(studio, tmp_path):
    typed = """
                         THE FIND

                      by Ann Lee

     INT. KITCHEN - NIGHT

     Rain. A boy comes in, with a tin
     under his arm.

                         MOLE
               I found it. It was under
               the stairs.
                         (MORE)

                                                  2.

                         MOLE (CONT'D)
                    (whispering)
               Look.

     He opens it.

                                        CUT TO:
"""
    book = imported(studio, tmp_path / "a.txt", typed)
    assert (book.story.title, book.imprint.author) == ("THE FIND", "Ann Lee")
    assert script(book) == [
        ("cue", "INT. KITCHEN - NIGHT"),
        ("narration", "Rain. A boy comes in, with a tin under his arm."),
        ("Mole", "I found it. It was under the stairs."),
        ("Mole", "Look."),
        ("narration", "He opens it."),
        ("cue", "CUT TO:"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Yes. He went out.\n\nNo. She stayed.\n\nYes. He came back.\n\nNo. She had gone.",
        "he said: “Go.”\n\nshe said: “No.”\n\nhe said: “Please.”",
        "Enter the Dragon was his best film.\n\nExit signs glowed.\n\nBo slept.",
        "Splash!\n\nThe frog jumps.\n\nSplash!\n\nThe duck dives.",
    ],
)
def test_prose_that_repeats_itself_is_no_script(text):
    assert read("a.txt", text).form == "book"


@pytest.mark.parametrize(
    "opening",
    [
        "The Find\nby Ann Lee",
        "The Find\n\nBy Ann Lee",
        "The Find\nA radio play by Ann Lee",
        "The Find\n\nwritten by\n\nAnn Lee",
        "# The Find\n## by Ann Lee",
        "# The Find\n# by Ann Lee",
    ],
)
def test_a_byline_does_not_hide_the_title(opening):
    manuscript = read("a.md", f"{opening}\n\n# Out\n\nBo ran.\n\n# Home\n\nBo slept.")
    assert (manuscript.title, manuscript.stated.author) == ("The Find", "Ann Lee")
    assert [episode.title for episode in manuscript.episodes] == ["Out", "Home"]


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_chapters_are_found_in_any_letter_case(case):
    manuscript = read("a.txt", f"{case('chapter one')}\n\nBo ran.\n\n{case('chapter 2: home')}\n\nBo slept.")
    assert [episode.title.lower() for episode in manuscript.episodes] == ["chapter one", "chapter 2: home"]


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_names_above_speeches_are_found_in_any_letter_case(studio, tmp_path, case):
    typed = "\n\n".join(f"{who}\n\n{words}" for who, words in SAID * 3)
    book = imported(studio, tmp_path / "find.txt", case(typed))
    assert script(book) == [(who, case(words)) for who, words in SAID * 3]


@pytest.mark.parametrize(
    "spaced",
    [
        lambda parts: "\n".join(f"\t{part}" for part in parts),
        lambda parts: "\n\n".join(map(textwrap.fill, parts)).replace("\n", "\n\n"),
        lambda parts: textwrap.indent("\n\n\n".join(map(textwrap.fill, parts)), "    "),
    ],
)
def test_a_novel_is_the_same_however_it_is_spaced(spaced):
    manuscript = read("a.txt", spaced(["1. Out", *[PROSE] * 8, "2. Home", *[PROSE] * 8]))
    assert [(each.title, each.pages[0].text.replace("\n\n", "\n")) for each in manuscript.episodes] == [
        (title, "\n".join([PROSE] * 8)) for title in ("1. Out", "2. Home")
    ]


TALK = "MOLE: I found it.\nVOLE: Put it back."
TALKED = [("Mole", "I found it."), ("Vole", "Put it back.")]


@pytest.mark.parametrize(
    ("header", "episode"),
    [
        ("The Burrow - Episode 4: The Tin", "Episode 4: The Tin"),
        ("The Burrow: Episode 4", "Episode 4"),
        ("The Burrow S01E04", "S01E04"),
        ("The Burrow\nS01E04: The Tin", "S01E04: The Tin"),
        ("The Burrow\nSeries 2, Episode 4", "Series 2, Episode 4"),
        ("The Burrow\nEp 4\nby Ann Lee\nDraft three, 2 May", "Ep 4"),
        ("Title: The Burrow\nAuthor: Ann Lee\nDate: 2 May\nRunning time: 10 mins\n\nEpisode 4", "Episode 4"),
    ],
)
def test_a_header_names_the_episode_and_is_not_spoken(studio, tmp_path, header, episode):
    book = imported(studio, tmp_path / "a.txt", text := f"{header}\n\n{TALK}")
    assert (book.story.title, [run.title for run in book.episodes], script(book)) == (
        "The Burrow",
        [episode],
        TALKED,
    )
    assert ("2 May" in noted(read("a.txt", text))) == ("2 May" in header)
    book = imported(studio, tmp_path / "b.txt", text.replace("4", "5"), into=book.story.id)
    assert [run.title for run in book.episodes] == [episode, episode.replace("4", "5")]


@pytest.mark.parametrize(
    "heading", ["PART ONE", "Part 2: Home", "Sc. 1 - Kitchen", "Sc. Two", "SC 4", "S3. Boat", "COLD OPEN"]
)
def test_a_scenes_heading_is_not_spoken(studio, tmp_path, heading):
    book = imported(studio, tmp_path / "a.txt", "EPISODE 7" + f"\n\n{heading}\n\n{TALK}" * 2)
    assert ([run.title for run in book.episodes], len(book)) == (["EPISODE 7"], 2)
    assert [line for line in script(book) if line[0] != "cue"] == TALKED * 2


def test_parts_with_no_episode_are_episodes():
    assert titles(read("a.txt", f"PART ONE\n\n{TALK}\n\nPART TWO\n\n{TALK}")) == ["PART ONE", "PART TWO"]


@pytest.mark.parametrize("note", ["NOTE: ask Sue", "TODO: ask Sue\nabout this", "// ask Sue"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_an_authors_note_is_left_out_and_listed(studio, tmp_path, note, gap):
    text = gap.join([TALK, note, TALK])
    assert script(imported(studio, tmp_path / "a.txt", text)) == TALKED * 2
    manuscript = read("a.txt", text)
    assert "ask Sue" in noted(manuscript) and any("ask Sue" in block for block in manuscript.blocks)


@pytest.mark.parametrize(
    "row",
    ["MOLE (to Vole) Look out.", "MOLE; Look out.", "Mole; Look out.", "MOLE Look out.", "MOLE;Look out."],
)
def test_a_known_name_needs_no_colon(studio, tmp_path, row):
    book = imported(studio, tmp_path / "a.txt", f"{TALK}\n{row}")
    assert script(book) == [*TALKED, ("Mole", "Look out.")]


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("ANNOUNCER: Episode 4: The Tin", [("Announcer", "Episode 4: The Tin")]),
        ("DIRECTOR: Cut!", [("Director", "Cut!")]),
        ("DIRECTOR: Again\nDIRECTOR: Again", [("Director", "Again")] * 2),
        ("@NOTE: Meet me at six.", [("Note", "Meet me at six.")]),
        ("BO: I // never\nPIA: You\n// did.", [("Bo", "I // never"), ("Pia", "You // did.")]),
        ("BO: I saw\nMole; then he ran.", [("Bo", "I saw Mole; then he ran.")]),
        ("BO: Ask the\nBBC Home Service.", [("Bo", "Ask the BBC Home Service.")]),
        ("BO: It says\nNote: no hens.", [("Bo", "It says Note: no hens.")]),
    ],
)
def test_a_speech_that_looks_like_something_else_is_kept(studio, tmp_path, rows, said):
    assert script(imported(studio, tmp_path / "a.txt", f"{rows}\n{TALK}")) == [*said, *TALKED]
