"""Reads a Word document."""

from studio.manuscripts.word.document import read_docx

__all__ = ["read_docx"]
