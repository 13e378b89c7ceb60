"""A made-up radio serial whose voices, subjects, mood and motif are steady, for planting drift in."""

import random

WORDS = {
    "thing": "rope anchor sail barrel compass chart oar net",
    "place": "harbour deck cabin reef",
    "act": "mend haul check carry",
}
MARA = (
    "Oh! I'll {act} the {thing}, won't I? Don't you dare!",
    "Look! It's the {thing}! Can't you see it?",
    "Come on! We're off to the {place}! Isn't it lovely?",
)
BO = (
    "It is, in my considered opinion, necessary that one should {act} the {thing}.",
    "One must, of course, approach the {place} with appropriate deliberation.",
    "The {thing}, as I understand the situation, is of considerable importance.",
)
NARRATION = (
    "The tide rose in the {place}, and the crew were glad to {act} the {thing}.",
    "A gull watched the {thing}. The {place} was calm and pleasant.",
    "They smiled, and went to {act} the {thing} in the {place}.",
)
LANTERN = "The lantern swung from its hook."
ELSEWHERE = (
    "The auditor stamped each invoice, and filed the receipt under payroll.",
    "A dividend was voted, subject to the quarterly budget and the pension levy.",
    "The merger raised the mortgage, the tariff and the insurance premium.",
)
GRIM = (
    "They screamed in terror as the {thing} crashed into the {place}.",
    "Blood ran in the {place}, and the crew feared they would die by the {thing}.",
)


def episode(number, mara=MARA, bo=BO, narration=NARRATION, motif=LANTERN):
    """Its rows, as (speaker, words). The narration has no speaker."""
    chance = random.Random(number)

    def filled(shapes):
        return chance.choice(shapes).format(**{kind: chance.choice(w.split()) for kind, w in WORDS.items()})

    rows = [("", motif)] * 3 if motif else []
    for _ in range(14):
        rows += [("", f"{filled(narration)} {filled(narration)}"), ("Mara", filled(mara)), ("Bo", filled(bo))]
    return rows


def serial(length=8, **last):
    """The options are those of its last episode."""
    return [episode(number, **(last if number == length else {})) for number in range(1, length + 1)]


def imported(studio, folder, episodes, title="Tides"):
    story = studio.new(title, "drama").id
    for number, rows in enumerate(episodes, 1):
        text = "\n".join(f"{(who or 'narrator').upper()}: {words}" for who, words in rows)
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
    studio.import_files([folder / f"{n}.txt" for n in range(1, len(episodes) + 1)], into=story, add=True)
    return story
