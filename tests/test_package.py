"""The wheel works away from the checkout."""

import os
import subprocess
import sys
import zipfile

from servers import ROOT


def test_the_wheel_makes_a_book_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "uv", "build", "-q", "--wheel", "-o", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("nextleaf-*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = {name.removeprefix("pipelines/_bundled/") for name in wheel.namelist()}
    sources = [
        path
        for name in ("studio", "evaluators", "pipelines", "story", "assets")
        for path in (ROOT / name).rglob("*")
    ]
    own = {path.relative_to(ROOT).as_posix() for path in sources if path.is_file() and path.suffix != ".pyc"}
    assert own - packed == set()
    # Every file that the judges need is there, so the minute that they take is left to test_tiny_profile.
    (tmp_path / "home").mkdir()
    (tmp_path / "home/models.yaml").write_text(
        "profiles: {tiny: {recogniser: [], image-text: [], likeness: [], entailment: []}}"
    )
    # A folder of the user's own, named like one of ours, must not be imported.
    (tmp_path / "work/story").mkdir(parents=True)
    (tmp_path / "work/story/__init__.py").write_text("raise SystemExit(3)")
    script = "import pipelines.bundled as b, studio.cli; print(b.bundled('models.yaml')); studio.cli.main()"
    done = subprocess.run(
        [
            sys.executable,
            "-P",
            "-c",
            script,
            "make",
            "A goat wants to see the sea",
            "--seed",
            "1",
            "--pages",
            "2",
            "-o",
            "goat.html",
        ],
        cwd=tmp_path / "work",
        env={
            **os.environ,
            "PYTHONPATH": str(tmp_path / "site"),
            "NEXTLEAF_HOME": str(tmp_path / "home"),
            "NEXTLEAF_PROFILE": "tiny",
        },
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(tmp_path / "site"))
    book = (tmp_path / "work/goat.html").read_text(encoding="utf-8")
    assert (book.count("data:audio/mpeg"), book.count("data:image/jpeg")) == (2, 3)
    assert "Twemoji" in book
