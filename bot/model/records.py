"""A table's game record."""

from bot.model.table import Table
from engine.game import Json
from engine.record import write_record


def record_of(table: Table, *, with_key: bool = True) -> Json:
    assert table.match is not None
    names = [player.name or f"Player {seat + 1}" for seat, player in enumerate(table.players)]
    return write_record(table.match, names, table.luck.key if with_key and table.status == "over" else None)
