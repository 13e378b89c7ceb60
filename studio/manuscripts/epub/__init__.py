"""Reads an EPUB 2 or 3."""

from studio.manuscripts.epub.book import read_epub

__all__ = ["read_epub"]
