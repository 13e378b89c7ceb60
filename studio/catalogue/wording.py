"""An offer, a test and a removal in the words that the tab and the command line share."""

from story.wording import counted
from studio.catalogue.listing import Listed
from studio.catalogue.offer import amount
from studio.catalogue.removal import Removal
from studio.compare.values import Cost


def gives(row: Listed) -> str:
    return ", ".join(row.gives or row.roles) + "; sees pictures" * row.sees


def licence(row: Listed) -> str:
    return "Its output may be sold" if row.commercial else "Not cleared for sale"


def facts(row: Listed) -> dict[str, str]:
    """Of a model that is about to be added."""
    memory = f"About {row.memory_gb:g} GB, going by its size" if row.memory_gb else ""
    told = {
        "From": row.source,
        "Gives" if row.gives else "Role": gives(row).capitalize(),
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
