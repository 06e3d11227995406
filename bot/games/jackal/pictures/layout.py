"""Where things go on the table: a column for each card, and a row for each seat."""

from dataclasses import dataclass

from bot.pictures.canvas import MARGIN, WIDTH

GAP = 4
BANNER_HEIGHT = 108  # the roll and the valley
CARDS_TOP = MARGIN + BANNER_HEIGHT + GAP


@dataclass(frozen=True, slots=True)
class Layout:
    seats: int
    row_height: int
    column_width: int
    card_width: int
    die: int  # in a cell

    @property
    def columns_left(self) -> int:
        return WIDTH - MARGIN - GAP - (self.seats + 1) * self.column_width

    @property
    def cards_height(self) -> int:
        return self.card_width * 4 // 3 + 2 * GAP

    @property
    def height(self) -> int:
        return self.row_top(self.seats) + GAP

    def column_x(self, pile: int) -> int:
        return self.columns_left + pile * self.column_width + self.column_width // 2

    def row_top(self, seat: int) -> int:
        return CARDS_TOP + self.cards_height + seat * (self.row_height + GAP)

    def row_y(self, seat: int) -> int:
        return self.row_top(seat) + self.row_height // 2


LAYOUTS = {
    2: Layout(2, row_height=108, column_width=148, card_width=112, die=52),
    3: Layout(3, row_height=96, column_width=118, card_width=104, die=46),
    4: Layout(4, row_height=78, column_width=99, card_width=90, die=40),
    5: Layout(5, row_height=65, column_width=85, card_width=77, die=34),
}
