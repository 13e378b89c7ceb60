"""The MP4."""
