"""Results as one HTML file that needs nothing else, with their figures beside it as CSV and JSON."""

from studio.report.files import check_report, write_report
from studio.report.values import (
    Block,
    Cell,
    Facts,
    IntervalPlot,
    LinePlot,
    Note,
    Panel,
    Report,
    Section,
    SideBySide,
    Table,
)

__all__ = [
    "Block",
    "Cell",
    "Facts",
    "IntervalPlot",
    "LinePlot",
    "Note",
    "Panel",
    "Report",
    "Section",
    "SideBySide",
    "Table",
    "check_report",
    "write_report",
]
