"""The command that ranks models by the blind votes."""

import click

from evaluators.intervals import Estimate
from studio import terminal
from studio.cli.shared import open_studio
from studio.compare import leaderboard as ranking


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print it as one line of JSON.")
def leaderboard(as_json: bool) -> None:
    """Rank models by the blind votes of the whole library, with 95% intervals."""
    found = ranking.leaderboard(open_studio().library)
    if as_json:
        return terminal.print_json(found.model_dump(mode="json"))
    if not found.votes:
        terminal.out("There are no blind votes yet. Vote on a comparison, on the studio’s Compare tab.")
    for board in found.boards:
        _print_board(board)
    for each in found.positions:
        shares = ", ".join(_ranged(share, ".0%") for share in each.shares)
        terminal.out(f"Wins by position among {each.pages}, from the left: {shares}")
    if found.not_blind:
        terminal.out(f"Votes left out, since the names had been seen: {found.not_blind}.")
    if found.votes:
        terminal.out("Brackets hold 95% intervals. Strengths can be compared only within one table.")


def _print_board(board: ranking.Board) -> None:
    rows = [[f"{board.title}, {board.votes} vote{'s' * (board.votes != 1)}", "Ballots", "Won", "Tied"]]
    rows[0] += ["Preferred", "Strength"]
    for each in board.standings:
        counts = map(str, (each.ballots, each.wins, each.ties))
        rows.append([each.name, *counts, _ranged(each.preferred, ".0%"), _ranged(each.strength, ".0f")])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        terminal.out("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))
    terminal.out(f"{board.verdict}\n")


def _ranged(estimate: Estimate, form: str) -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"
