"""A picture as the judges are given it."""

import io
from functools import lru_cache

from PIL import Image

# Twice what the judges see. Each is asked about it many times, and shrinks it anew.
_LARGEST = (512, 512)


@lru_cache(maxsize=16)
def opened(png: bytes) -> Image.Image:
    """The result is shared: do not change it."""
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.thumbnail(_LARGEST)
    return picture
