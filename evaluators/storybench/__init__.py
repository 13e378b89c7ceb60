"""Omni-StoryBench's scores.

The steps are `bertscore`, `picture_similarity`, `hear` and `mark_rubric`. Each raises where its model cannot be
had or reached, which is not to be stored. `label_match` needs no model. Their results make a `Scored` for each
system and transition; those of the two controls give `fitness`, and so the `panel_of` judges for `totals`.
"""
