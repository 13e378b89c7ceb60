"""Measures how much memory the profiles need. Start at `measure`."""

from pipelines.models.download import forbid_kernels

forbid_kernels()
