"""What a profile can do in a language, from the catalogue alone. Nothing is loaded or fetched."""

from typing import NamedTuple

from pipelines.languages import language_code, language_name
from pipelines.models.host import NoModel
from pipelines.models.spec import Lineup, ModelSpec, Role
from pipelines.teaching.scale import FORMULAS
from pipelines.teaching.screen import has_lists
from pipelines.translating.translator import translators

# Those that have notes in assets/languages.yaml, and a voice.
OFFERED = ("hi", "ta", "te", "mr", "es", "zh")


class Cover(NamedTuple):
    part: str
    # Those that would serve, the preferred first.
    models: tuple[str, ...]
    # With no models, why not and what to do. Otherwise, how far they go.
    note: str = ""

    def __str__(self) -> str:
        first = "".join(f"{model}. " for model in self.models[:1])
        return f"{self.part}: {first}{self.note}".rstrip()


def coverage(lineup: Lineup, language: str, source: str | None = None) -> list[Cover]:
    """With a `source`, the writing is that of an edition from that language."""
    language = language_code(language)
    tongue, name = language.partition("-")[0], language_name(language)

    def serving(role: Role) -> list[ModelSpec]:
        return [spec for spec in lineup.choices(role) if spec.covers(tongue, role)]

    def cover(part: str, specs: list[ModelSpec], lack: str, limit: str = "") -> Cover:
        return Cover(part, tuple(spec.name for spec in specs), limit * (tongue != "en") if specs else lack)

    writers, unjudged = serving("writer"), f"Not judged in {name}."
    lack = f"No writer of the {lineup.profile} profile knows {name}. Bring your own words."
    if source and language_code(source) != language:
        try:
            writers = translators(lineup, source, language)
        except NoModel as error:
            writers, lack = [], str(error)
    others = [
        spec for spec in lineup.models.values() if "speech" in spec.roles and spec.covers(tongue, "speech")
    ]
    engines = " or ".join(spec.name + " (non-commercial)" * (not spec.commercial) for spec in others)
    readers = (
        serving("entailment") if tongue == "en" else [spec for spec in serving("writer") if spec.capable]
    )
    return [
        cover("Writing", writers, lack),
        cover(
            "Voices",
            serving("speech"),
            f"The profile has none for {name}. "
            + (
                f"Recast everyone with {engines}." if others else "Record the lines, or name a speech server."
            ),
        ),
        cover("Direction meter", serving("entailment"), unjudged),
        cover("Picture meter", serving("image-text"), unjudged, "Its accuracy was measured in English only."),
        cover("Voice meter", serving("recogniser"), unjudged),
        cover("Look meter", serving("likeness"), "The profile has no judge for it."),
        cover(
            "Continuity meter",
            readers,
            unjudged,
            "It checks the facts that this writer reads, and compares no passages.",
        ),
        Cover(
            "Reading level",
            ("By formula",) * (tongue in FORMULAS),
            f"Not measured in {name}." * (tongue not in FORMULAS),
        ),
        Cover(
            "Word screen",
            ("By word lists",) * has_lists(tongue),
            f"It has no lists for {name}." * (not has_lists(tongue)),
        ),
    ]


def gaps(lineup: Lineup, language: str, source: str | None = None) -> list[str]:
    """For a story that is about to start. What the profile lacks in English too is no news."""
    usual = {each.part for each in coverage(lineup, "en") if each.models}
    lacking = [each for each in coverage(lineup, language, source) if not each.models and each.part in usual]
    meters = [each.part.split()[0].lower() for each in lacking if each.part.endswith("meter")]
    unjudged = f"These meters cannot judge {language_name(language_code(language))}: {', '.join(meters)}."
    return [*(str(each) for each in lacking if not each.part.endswith("meter")), *[unjudged] * bool(meters)]
