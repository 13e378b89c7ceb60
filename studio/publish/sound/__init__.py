"""Sound files, stems and captions, all on one running order."""
