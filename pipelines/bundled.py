"""Finds the files that ship with Nextleaf."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


def bundled(name: str) -> Path:
    """`models.yaml` or a path under `assets/`, in a checkout or an installed wheel."""
    package = Path(__file__).resolve().parent
    in_wheel = package / "_bundled"
    return (in_wheel if in_wheel.is_dir() else package.parent) / name


@cache
def asset(name: str) -> Any:
    """A YAML file under `assets/`. The result is shared: do not change it."""
    return bundled_yaml(f"assets/{name}")


def bundled_yaml(name: str) -> Any:
    # libyaml, which PyYAML's wheels hold, reads ten times as fast.
    return yaml.load(bundled(name).read_bytes(), yaml.CSafeLoader)
