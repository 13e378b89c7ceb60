"""A Piper voice: an ONNX file, and the JSON beside it."""

import re
from pathlib import PurePosixPath

from pipelines.languages import language_code
from studio.catalogue.licences import licence_of, terms
from studio.catalogue.offer import Choice, Offer, gigabytes, memory_for, picked
from studio.catalogue.sources import Source

# A file may hold nine hundred.
_MOST_SPEAKERS = 20


def piper_files(source: Source) -> list[str]:
    return sorted(name for name in source.sizes if name.endswith(".onnx") and f"{name}.json" in source.sizes)


def piper_offer(source: Source, pick: str | None) -> Offer:
    paths = {PurePosixPath(name).stem: name for name in piper_files(source)}
    within = source.within.removesuffix(".json")
    near = {stem: name for stem, name in paths.items() if f"{name}/".startswith(f"{within}/")} or paths
    chosen = picked(list(near), pick or (within if near is paths else None), next(iter(near)))
    files = [near[chosen], f"{near[chosen]}.json"]
    config = source.json(files[1])
    if "phoneme_id_map" not in config:
        raise source.unsupported(f"{files[1]} is not a Piper voice’s")
    stated = config.get("language", {}).get("family") or config["espeak"]["voice"].partition("-")[0]
    language, count = language_code(stated).partition("-")[0], int(config.get("num_speakers", 1))
    names = {number: str(name) for name, number in config.get("speaker_id_map", {}).items()}
    sex = found[1].lower() if (found := re.search(r"[-_](female|male)\b", chosen, re.I)) else "unknown"
    speakers = [
        {"name": names.get(n, f"speaker-{n}"), "speaker": n} for n in range(min(count, _MOST_SPEAKERS))
    ]
    voices = speakers if count > 1 else [{"name": str(config.get("dataset") or chosen)}]
    # A collection's licence is not its voices': each has a card with that of its recordings.
    card = source.text(str(PurePosixPath(files[0]).with_name("MODEL_CARD")))
    recordings = re.search(r"^\W*Licen[cs]e:[ \t]*(\S.*?)\s*$", card, re.I | re.M)
    entry = {
        "role": "speech",
        "backend": "piper",
        **source.origin,
        "files": [],
        "optional_files": [],
        **(terms(recordings and recordings[1], chosen) if card or len(paths) > 1 else licence_of(source)),
        "size_gb": gigabytes(source.bytes_of(*files)),
        "memory_gb": memory_for(source.bytes_of(*files), 0.2),
        "controls": ["speed"],
        "voices": [{**voice, "sex": sex, "language": language, "files": files} for voice in voices],
    }
    notes = (
        sex == "unknown"
        and "Its files do not say if it is a woman’s or a man’s. Set `sex` in its entry, to help casting.",
        count > _MOST_SPEAKERS and f"The first {_MOST_SPEAKERS} of its {count} speakers are listed.",
    )
    choices = [Choice(name=stem, bytes=source.bytes_of(name)) for stem, name in near.items()]
    open_question = len(near) > 1 and not pick and (near is not paths or not within)
    return Offer(
        name=f"piper-{chosen}",
        entry=entry,
        choices=tuple(choices),
        picked=None if open_question else chosen,
        notes=tuple(note for note in notes if note),
    )
