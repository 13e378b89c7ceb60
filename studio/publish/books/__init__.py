"""The HTML book, SCORM, EPUB and PDF."""
