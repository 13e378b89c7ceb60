"""Reads a PDF that has a text layer."""

from studio.manuscripts.pdf.document import read_pdf

__all__ = ["read_pdf"]
