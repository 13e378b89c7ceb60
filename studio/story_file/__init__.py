"""One file that holds a whole story, for backup or for a colleague."""

from studio.story_file.archive import ENDING
from studio.story_file.opening import open_story_file

__all__ = ["ENDING", "open_story_file"]
