"""Brings manuscripts into the library. Nothing is rendered, and no writer is called."""

from studio.manuscripts.importing import Imported, import_files
from studio.manuscripts.uploads import import_text, import_uploads

__all__ = ["Imported", "import_files", "import_text", "import_uploads"]
