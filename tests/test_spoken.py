import re
import subprocess
import sys
import unicodedata
from itertools import pairwise
from pathlib import Path

import pytest
from effort import calls_made
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.sound.phonemes import phonemes
from pipelines.sound.spoken import PAUSE, breaths, foreign_language, spoken, spoken_words
from story.page import Line

RUN_ON = " ".join(["and the goat ran on"] * 60)
CHINESE = "小猫过了桥。" * 50

# Printed => said. With no arrow, it is said as printed.
ENGLISH = """
Pia looked, but the owl didn’t. => Pia looked, but the owl didn't.
Dr. Newt met Mrs. Vole at 7 a.m. on the pier. They sailed. => Doctor Newt met Missus Vole at seven a-m on the pier. They sailed.
STOP THAT GOOSE! It has my TV. => Stop that goose! It has my T V.
Chapter IV. I MIX the paint. => Chapter four. I mix the paint.
The ferry goes at 6:05 and costs $3.50. => The ferry goes at six oh five and costs three dollars and fifty cents.
In 1887 she came 2nd of 1,200. => In eighteen eighty-seven she came second of one thousand two hundred.
It was *very* cold 🥶 and _very_ dark. => It was very cold and very dark.
0, 13, 105 and 1,000,000 => zero, thirteen, one hundred and five and one million
It fell to -5, then 3.14 or .5 => It fell to minus five, then three point one four or point five
the 21st, 103rd and 1,000th => the twenty-first, one hundred and third and one thousandth
1066, 1905, 2000, 2007, 2024 => ten sixty-six, nineteen oh five, two thousand, two thousand and seven, twenty twenty-four
1234 sheep in 1500 => one thousand two hundred and thirty-four sheep in fifteen hundred
the 1980s, the '60s and the 1800's => the nineteen eighties, the sixties and the eighteen hundreds
in 44 BC and AD 79 => in forty-four B C and A-D seventy-nine
May 3, 2020 or 4 July or the 1st of Jan. => May third, twenty twenty or the fourth of July or the first of January.
2019-12-05 or 25/12/1999 => December fifth, twenty nineteen or the twenty-fifth of December, nineteen ninety-nine
pp. 10-12, 1914–1918, 5 – 10 km => pages ten to twelve, nineteen fourteen to nineteen eighteen, five to ten kilometres
3-2-1, go! It's 50-50, 24/7. => three, two, one, go! It's fifty-fifty, twenty-four seven.
1/2, 3/4, 2½ and 1 1/8 => one half, three quarters, two and a half and one and an eighth
½ tsp, 50% and 2.5 % => half a teaspoon, fifty percent and two point five percent
£1, 50p, £2.01, $0.99, $4.00 => one pound, fifty pence, two pounds and one penny, ninety-nine cents, four dollars
€2.5 million, $3bn, R20, 5 € => two point five million euros, three billion dollars, twenty rand, five euros
₹1,00,000 or Rs. 50 => one hundred thousand rupees or fifty rupees
a $5 note, $5-10, $2/day => a five dollar note, five to ten dollars, two dollars per day
6:00, 18:00, 09:30, 00:00 => six o'clock, eighteen hundred, nine thirty, midnight
7pm, 6:00 PM, 9am-5pm => seven p m, six p m, nine a-m to five p m
He left at 7 p.m. Bo stayed. => He left at seven p m. Bo stayed.
At 7 a.m. Bo woke. => At seven a-m Bo woke.
Call 911 or 555-0142. => Call nine one one or five five five, oh one four two.
Room 101, 221B Baker St. => Room one oh one, two twenty-one B Baker Street.
1 kg, 5km, -3°C, 60 mph => one kilogram, five kilometres, minus three degrees Celsius, sixty miles per hour
a 10 km walk for a 5-year-old, 5'10" tall => a ten kilometre walk for a five-year-old, five foot ten tall
No. 7 is #1. She said no. 3 left. => number seven is number one. She said no. Three left.
2 + 2 = 4 & 5 - 3 = 2, 3 x 4 = 12 => two plus two equals four and five minus three equals two, three times four equals twelve
See https://www.owl.org/nest. => See W W W dot owl dot org slash nest.
Write to pia_b@farm.co.uk! => Write to pia underscore B at farm dot C O dot U K!
St. Anne lives on Elm St. She is kind. => Saint Anne lives on Elm Street. She is kind.
Capt. Roe, Ms Li and Dr. Who climb Mt. Kenya. => Captain Roe, Miz Li and Doctor Who climb Mount Kenya.
Ask the Dr. He knows Oak Dr. well. => Ask the Doctor. He knows Oak Drive well.
Figs, etc. Then nuts, etc., e.g. Brazils. => Figs, et cetera. Then nuts, et cetera, for example Brazils.
Cat vs. Dog, by Al Roe Jr. => Cat versus Dog, by Al Roe Junior.
J. K. Roe met A. A. Milne and C.S. Lewis. => J K Roe met A- A- Milne and C S Lewis.
So did I. Bo had a plan B. Pia did not.
Henry VIII's hat, World War II, Act I, Scene iii => Henry the eighth's hat, World War two, Act one, Scene three
Queen Elizabeth I ruled. => Queen Elizabeth the first ruled.
The part I like is when Malcolm X and Henry and I mix it.
STOP IT! NO! GO! HELP US! => Stop it! No! Go! Help us!
WHAT A DAY, I'M SURE IT'S BO'S => What a day, I'm sure it's bo's
The BBC, the FBI's DVDs, NASA and the US => The B B C, the F B I's D V D's, nasa and the U S
The U.S. Navy left the U.S.A. It sank. => The U S Navy left the U S A. It sank.
R2-D2 has an MP3 in 3D. => R two-D two has an M P three in three D.
**Bold**, `code`, ~~gone~~, un*believ*able => Bold, code, gone, unbelievable
See [the map](http://x.org/a_(b)) ![A map](m.png) now :) => See the map now
<p>Salt &amp; <em class="x">pepper</em></p><p>Tea<br>time</p> => Salt and pepper. Tea time
It said <whisper> and [sic] (twice) to us. => It said whisper and sic, twice, to us.
Wait—no -- well... maybe… Yes. But— => Wait, no, well, maybe. Yes. But—
“What?!?” she cried. “No!!!” => What?! she cried. No!
W-w-what? I c-can't re-read the T-shirt. => Wuh-wuh-what? I kuh-can't re-read the T-shirt.
Nooooo! It's sooo goooood. HEEELP! => No! It's so good. Help!
Shh! Hmmm. Brrr. Zzz. Grr! Psst! => Shush! Hmm. Burr. Zuzz. Gurr! Psst!
The ﬁrst hip\u00adpo\u200b, 👩‍👩‍👧 cafe\u0301 1️⃣ => The first hippo, café one
-$5, £1.50p, 100s of bees, ½ an hour => minus five dollars, one pound and fifty pence, hundreds of bees, half an hour
KA-BOOM! AT&T got an A in H₂O. => Ka-boom! A-T and T got an A, in H two O.
[Bo](whispering) hid. => Bo, whispering, hid.
The rev of the gen, a fig, no hon, a well-known co-op.
"""


def say(text, *rest):
    return spoken(Line(text=text), *rest)


def script(words):
    return Line(kind="dialogue", text=f"BO (softly): {words}", label=13)


@pytest.mark.parametrize("case", ENGLISH.strip().split("\n"))
def test_english_is_said_as_a_person_would(case):
    printed, _, said = case.partition(" => ")
    assert say(printed) == (said or printed)


def test_dates_follow_the_region():
    assert say("3/4/2020") == "March fourth, twenty twenty"
    assert say("3/4/2020", "en-GB") == "the third of April, twenty twenty"


@pytest.mark.parametrize("text", ["7 a.m. sharp", "the CIA man", "an ATM", "plan A works", "seat 12A was"])
def test_espeak_says_the_letter_a(text):
    assert "eɪ" in phonemes(say(text), "en")


@pytest.mark.parametrize(
    "noise", ["Shhh", "Hm", "Mmm", "Brrr", "Zzz", "Grr", "Pssst", "Pfft", "Hmph", "BZZZ"]
)
def test_espeak_does_not_spell_a_noise(noise):
    assert len(phonemes(say(noise), "en")) <= 4


@pytest.mark.parametrize(
    ("printed", "heard"),
    [("at 6:05", "at 6.05"), ("7 a.m. on", "7am on"), ("of 1,200", "of 1200"), ("Mrs. Vole", "Mrs Vole")],
)
def test_a_recognisers_spelling_is_said_the_same(printed, heard):
    assert say(heard) == say(printed)


def test_each_word_points_at_its_printed_characters():
    line = script("“Dr. *Newt* (sighs) paid $3.50—twice!”")
    assert [(line.text[word.start : word.end], word.said) for word in spoken_words(line)] == [
        ("“Dr.", "Doctor"),
        ("Newt", "Newt"),
        ("paid", "paid"),
        ("$3.50—", "three dollars and fifty cents,"),
        ("twice!”", "twice!"),
    ]


def test_pauses_come_only_between_words():
    assert say("Night fell.\n* * *\n.") == "Night fell."
    assert say("---\nNight fell.\n* * *\n\n***\nDay came.") == f"Night fell. {PAUSE} Day came."
    assert (
        spoken(script("(beat) Who (a long pause) is [_pause_] it? (pause)")) == f"Who {PAUSE} is {PAUSE} it?"
    )
    assert say("Who (pause) is it?") == "Who, pause, is it?"


def test_headings_and_lists_are_sentences():
    assert say("# The Sea\nBring:\n- figs\n- nuts\n\n> Go\nnow") == "The Sea. Bring: figs. nuts. Go now"


def test_some_lines_are_silent():
    silent = [Line(kind="cue", text="SFX: rain"), Line(text="* * * & 🦊 ?!"), script("(nods)")]
    assert [spoken_words(line) for line in silent] == [[], [], []]


@pytest.mark.parametrize(
    ("printed", "said"),
    [
        ("SIOBHAN’s hat, *Siobhan*!", "shiv-awn's hat, shiv-awn!"),
        ("Zoe\u0308 met O’Dea.", "zo-ee met oh day."),
        ("Bo\nPeep, Bo, Bob, the bo'sun", "the shepherd, boh, Bob, the bo'sun"),
        ("Dr. Newt has TV at 3, not 3.5", "Dokter Newt has telly at tree, not three point five"),
        ("Pia stays.", "Pia stays."),
    ],
)
def test_the_pronunciation_list_wins(printed, said):
    names = {"Siobhan": "shiv-awn", "Zoë": "zo-ee", "o'dea": "oh day", "Bo": "boh", "Bo Peep": "the shepherd"}
    assert (
        say(printed, "en", names | {"Dr": "Dokter", "tv": "telly", "3": "tree", "Pia": " ", "": "x"}) == said
    )


def test_a_pronunciation_respects_other_scripts():
    assert say("राम रामू", "hi", {"राम": "raam"}) == "raam रामू"
    assert say("小猫过桥", "zh", {"过": "果"}) == "小猫 果 桥"


@pytest.mark.parametrize(
    ("language", "printed", "said"),
    [
        ("es", "—¿*Dónde* están los 1.200 €? 🦊", "¿Dónde están los 1.200 €?"),
        ("fr", "« L’eau coûte 3,50 ! »", "L'eau coûte 3,50!"),
        ("hi", "**बिल्ली** ने 21 पुल देखे।", "बिल्ली ने 21 पुल देखे।"),
        ("zh", "小猫过了桥。好！", "小猫过了桥。 好!"),
    ],
)
def test_other_languages_lose_only_their_markup(language, printed, said):
    assert say(printed, language) == said


@pytest.mark.parametrize(
    ("text", "language", "name"),
    [
        (CHINESE[:12], "en", "Chinese"),
        ("東京大学へ", "en", "Japanese"),
        ("猫が来た", "zh", "Japanese"),
        ("Bo said 안녕", "en-GB", "Korean"),
        ("बिल्ली", "en", "Hindi"),
        ("பூனை", "hi", "Tamil"),
        ("قطة", "fr", "Arabic"),
        ("кот", "en", "Russian"),
        ("γάτα", "en", "Greek"),
        (CHINESE[:12], "zh", None),
        ("猫がケーキ", "ja", None),
        ("बिल्ली TV", "mr", None),
        ("Zoë knows π and 5 µm", "en", None),
    ],
)
def test_a_script_with_no_voice_is_named(text, language, name):
    assert foreign_language(say(text, language), language) == name


@pytest.mark.parametrize(
    ("text", "longest", "pieces"),
    [
        ("One. Two.", 9, ["One. Two."]),
        (f"One. {PAUSE} Two.", 99, ["One.", PAUSE, "Two."]),
        ("Bo ran, fast. Pia sat, and ate.", 24, ["Bo ran, fast.", "Pia sat, and ate."]),
        ("Bo ran and ran, Pia sat down", 22, ["Bo ran and ran,", "Pia sat down"]),
        ("Bo ran off but Pia sat right down", 24, ["Bo ran off", "but Pia sat right down"]),
        ("aa bb cc dd ee ff", 14, ["aa bb cc", "dd ee ff"]),
        ("小猫过了那座桥吧", 6, ["小猫过了", "那座桥吧"]),
    ],
)
def test_breaths_are_taken_at_the_best_place(text, longest, pieces):
    assert breaths(text, longest) == pieces


def test_long_lines_are_said_whole_in_even_breaths():
    pieces = breaths(say(RUN_ON), 280)
    assert " ".join(pieces) == RUN_ON
    assert {len(piece) for piece in pieces} == {239}
    pieces = breaths(say(CHINESE, "zh"), 80)
    assert "".join(pieces).replace(" ", "") == CHINESE
    assert all(piece.endswith("。") for piece in pieces)


FRAGMENTS = sorted(
    {*re.findall(r"\w+|\W", ENGLISH), *ENGLISH.split(), "\n", " ", "(pause)", "* * *", "9" * 40}
)
texts = st.text() | st.lists(st.sampled_from(FRAGMENTS) | st.sampled_from(" .-\n"), max_size=20).map("".join)


@settings(max_examples=500)
@given(
    texts,
    st.integers(0, 4),
    st.sampled_from(["en", "en-GB", "hi"]),
    st.dictionaries(texts, texts, max_size=1),
)
def test_any_text_gives_ordered_spans(text, label, language, pronunciations):
    words = spoken_words(Line(text=text, label=label), language, pronunciations)
    assert all(label <= word.start < word.end <= len(text) and word.said.strip() for word in words)
    assert all(first.end <= second.start for first, second in pairwise(words))
    assert PAUSE not in [word.said for word in words[:1] + words[-1:]]
    assert foreign_language(text, language) != ""


@settings(max_examples=500)
@given(texts.filter(lambda text: not re.search(r"[<\]&`:;ℹ]", text)), st.sampled_from(["en", "es"]))
def test_no_letter_or_digit_outside_markup_goes_unsaid(text, language):
    words = spoken_words(Line(text=text), language)
    covered = {index for word in words if word.said != PAUSE for index in range(word.start, word.end)}
    wanted = {index for index, c in enumerate(text) if unicodedata.category(c) in ("Lu", "Ll", "Lo", "Nd")}
    assert wanted <= covered
    assert language != "en" or not any(c.isdecimal() for word in words for c in word.said)


@given(st.lists(st.tuples(st.sampled_from(["owl", "Pia", "didn't", "café"]), st.sampled_from(FRAGMENTS))))
def test_no_ordinary_word_is_dropped(pairs):
    said = iter(re.findall(r"[\w']+", say(" ".join(f"{word} {other}" for word, other in pairs))))
    assert all(word in said for word, _ in pairs)


@settings(max_examples=300)
@given(texts, st.integers(1, 40))
def test_breaths_lose_nothing(text, longest):
    pieces = breaths(text, longest)
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(0 < len(piece) <= longest for piece in pieces)


@pytest.mark.parametrize(
    "unit", ["a", "9", "1,", "1.", "a-", "A.", "(", "[", "<!--", "_", "* ", " ", "\n", "A"]
)
def test_the_work_grows_only_with_the_length(unit):
    def work(times):
        return calls_made(lambda: breaths(spoken(script(f"Go {unit * times}x on")), 200))

    work(1)
    assert work(8000) < 12 * work(800)


def test_no_model_library_is_imported():
    code = (
        "import sys; from pipelines.sound.spoken import spoken; from story.page import Line;"
        "spoken(Line(text='STOP, Dr. Bo: $3'));"
        "print({'torch', 'piper', 'onnxruntime', 'lemminflect'} & set(sys.modules))"
    )
    ran = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[1], capture_output=True)
    assert ran.stdout.strip() == b"set()"
