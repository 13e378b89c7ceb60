"""An offer, a test and a removal in the words that the tab and the command line share."""

from pipelines.models.spec import ROLES, Role
from story.wording import counted
from studio.catalogue.listing import MODALITIES, Listed
from studio.catalogue.offer import amount
from studio.catalogue.removal import Removal
from studio.compare.values import Cost

_GROUPS: dict[Role, str] = {"writer": "Writers", "picture": "Picture models", "speech": "Voices"}
_WORK: dict[Role, str] = {
    "recogniser": "hears the words, for the voice meter",
    "image-text": "matches pictures to words, for the picture meter",
    "likeness": "compares pictures, for the look meter",
    "entailment": "reads, for the direction and continuity meters",
    "meaning": "finds words of like meaning",
    "stager": "reads who is where",
    "bertscore": "scores words by BERTScore",
    "clip": "scores pictures by CLIP similarity",
    "listener": "hears a voice’s emotion or sex",
}


def group(row: Listed) -> str:
    other = "Judges and readers" if row.roles[0] in ROLES else "Only for bench storybench"
    return _GROUPS.get(row.roles[0], other)


def gives(row: Listed) -> str:
    return (", ".join(row.gives) or _WORK[row.roles[0]]) + "; sees pictures" * row.sees


def duty(row: Listed) -> str | None:
    """Its place in the making of a page, in which a benchmark's models have none."""
    if row.roles[0] not in ROLES:
        return None
    if not row.serves:
        return "In your profile" if row.listed else None
    some = "" if len(row.serves) == len(row.roles) else f": {', '.join(MODALITIES[r] for r in row.serves)}"
    return ("Serves now" if row.installed else "Serves once downloaded") + some


def licence(row: Listed) -> str:
    return "Its output may be sold" if row.commercial else "Not cleared for sale"


def facts(row: Listed) -> dict[str, str]:
    """Of a model that is about to be added."""
    memory = f"About {row.memory_gb:g} GB, going by its size" if row.memory_gb else ""
    told = {
        "From": row.source,
        "Gives" if row.gives else "Role": gives(row)[:1].upper() + gives(row)[1:],
        "Runs in": "" if row.place == "server" else row.backend,
        "Size": "" if row.place == "server" else row.standing,
        "Memory": memory,
        "Licence": f"{row.licence[:1].upper()}{row.licence[1:]}. {licence(row)}",
    }
    return {label: fact for label, fact in told.items() if fact}


def costs(cost: Cost) -> str:
    parts = (
        cost.seconds is not None and f"{cost.seconds:.{1 if cost.seconds >= 1 else 2}f} s",
        cost.loading_seconds is not None and f"{cost.loading_seconds:.1f} s to load",
        cost.reply_tokens and f"{counted(cost.reply_tokens, 'token')} written",
        cost.memory_gb and f"its process peaked at {cost.memory_gb:.1f} GB of memory",
        cost.card_gb and f"{cost.card_gb:.1f} GB of the card",
    )
    return " · ".join(part for part in parts if isinstance(part, str))


def consequences(plan: Removal) -> list[str]:
    said = (
        plan.entries and f"Your models.yaml loses the entry of {', '.join(plan.entries)}.",
        plan.files
        and f"This deletes {counted(len(plan.files), 'downloaded file')}, and frees {amount(plan.bytes_freed)}.",
        plan.kept_for and f"{amount(plan.bytes_kept)} of its files stay, for {', '.join(plan.kept_for)}.",
        not (plan.entries or plan.files or plan.kept_for) and "There is nothing of it to remove.",
    )
    return [*(each for each in said if isinstance(each, str)), *plan.notes]
