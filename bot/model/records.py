"""A table's game record."""

from bot.model.table import Table
from engine.game import Json
from engine.record import write_record


def record_of(table: Table) -> Json:
    assert table.match is not None
    names = [player.name or f"Player {seat + 1}" for seat, player in enumerate(table.players)]
    return write_record(table.match, names)
