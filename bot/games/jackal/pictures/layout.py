"""Where things go on the table: a column for each card, a row for each seat, then the valley and a note."""

from typing import NamedTuple

from bot.pictures.canvas import MARGIN, WIDTH

GAP = 4
VALLEY_HEIGHT = 100
NOTE_HEIGHT = 34


class Layout(NamedTuple):
    seats: int
    row_height: int
    column_width: int
    card_width: int
    die: int  # in a cell

    @property
    def is_roomy(self) -> bool:
        """Whether a row has a second line, for words."""
        return self.seats <= 3

    @property
    def columns_left(self) -> int:
        return WIDTH - MARGIN - GAP - (self.seats + 1) * self.column_width

    @property
    def cards_height(self) -> int:
        return self.card_width * 4 // 3 + 2 * GAP

    @property
    def cards_y(self) -> int:
        return GAP + self.cards_height // 2

    @property
    def height(self) -> int:
        return self.row_top(self.seats) + VALLEY_HEIGHT + NOTE_HEIGHT

    def column_x(self, pile: int) -> int:
        return self.columns_left + pile * self.column_width + self.column_width // 2

    def row_top(self, seat: int) -> int:
        return GAP + self.cards_height + seat * (self.row_height + GAP)


LAYOUTS = {
    2: Layout(2, row_height=80, column_width=144, card_width=90, die=42),
    3: Layout(3, row_height=76, column_width=114, card_width=78, die=40),
    4: Layout(4, row_height=48, column_width=89, card_width=82, die=36),
    5: Layout(5, row_height=44, column_width=85, card_width=78, die=34),
}
