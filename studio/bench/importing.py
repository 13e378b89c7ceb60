"""How the time and memory of an import grow with a novel's length."""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click
import psutil

from pipelines.bundled import asset
from story.errors import NextleafError
from studio.bench.figures import Figures

_CHAPTER_WORDS = 3_000
# A longer novel has more people in it, as a real one does.
_WORDS_A_CHARACTER = 4_000
_GROWTH = 10


def novel(words: int, seed: int = 0) -> Iterator[str]:
    """Its title, headings and paragraphs: narration, and quotations with and without tags."""
    parts, chance = asset("bench/novel.yaml"), random.Random(seed)
    names = [start + end for start in parts["name_starts"].split() for end in parts["name_ends"].split()]
    chance.shuffle(names)
    names = names[: 8 + words // _WORDS_A_CHARACTER]
    yield parts["title"]
    for chapter in range(1, max(1, round(words / _CHAPTER_WORDS)) + 1):
        yield f"Chapter {chapter}"
        present, written = [*names[:2], *chance.sample(names[2:], 3)], 0
        while written < words / max(1, round(words / _CHAPTER_WORDS)):
            shapes = chance.choices(parts["narration"], k=chance.randint(2, 6))
            if chance.random() < 0.6:
                shapes = [chance.choice(parts["speech"])]
            paragraph = " ".join(
                _filled(shape, parts["words"], chance.sample(present, 2), chance) for shape in shapes
            )
            written += len(paragraph.split())
            yield paragraph


def _filled(shape: str, words: dict[str, str], people: list[str], chance: random.Random) -> str:
    return shape.format(
        who=people[0],
        other=people[1],
        **{kind: chance.choice(listed.split()) for kind, listed in words.items()},
    )


def _write(paragraphs: list[str], path: Path) -> None:
    if path.suffix == ".docx":
        import docx

        document = docx.Document()
        # Adding at the end looks through all that is there.
        end = document.add_paragraph()
        for paragraph in paragraphs:
            end.insert_paragraph_before(paragraph)
        document.save(str(path))
    elif path.suffix == ".pdf":
        import typst

        source = b'#set page(numbering: "1")\n#for words in json(bytes(sys.inputs.novel)) { par(words) }'
        path.write_bytes(typst.compile(source, sys_inputs={"novel": json.dumps(paragraphs)}))
    else:
        path.write_text("\n\n".join(paragraphs), encoding="utf-8")


def _measured(words: int, ending: str) -> dict[str, float]:
    """The whole command, from its start, in a process and a library of its own."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        paragraphs, path = list(novel(words)), Path(scratch, f"novel.{ending}")
        _write(paragraphs, path)
        code = "import sys; from studio.api import Studio\nwith Studio(sys.argv[1], 'tiny') as s: s.import_files(sys.argv[2:])"
        started, peak = time.monotonic(), 0
        child = psutil.Popen(
            [sys.executable, "-c", code, Path(scratch, "library"), path], stdin=subprocess.DEVNULL
        )
        while child.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, child.memory_info().rss)
            time.sleep(0.02)
        if child.returncode:
            raise NextleafError(f"The import of {words:,} words failed. Its error is above.")
        return {
            "words": sum(len(paragraph.split()) for paragraph in paragraphs),
            "seconds": round(time.monotonic() - started, 1),
            "peak_megabytes": round(peak / 1e6),
        }


def importing(words: int, ending: str) -> Figures:
    short, long = _measured(words, ending), _measured(words * _GROWTH, ending)
    ratios = {
        f"{figure}_ratio": round(long[figure] / short[figure], 1) for figure in ("seconds", "peak_megabytes")
    }
    return {"format": ending, "novel": short, "ten_times_as_long": long, **ratios}


@click.command("import")
@click.option("--words", type=click.IntRange(100, 150_000), default=100_000, show_default=True)
@click.option(
    "--format", "ending", type=click.Choice(["txt", "docx", "pdf"]), default="txt", show_default=True
)
def import_command(words: int, ending: str) -> None:
    """Time and memory to import a made-up novel, and one ten times as long."""
    click.echo(json.dumps(importing(words, ending), indent=2))
