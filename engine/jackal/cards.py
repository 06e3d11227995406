"""The 35 cards and their paw prints."""

Card = int | str  # a pack card's number, TAKE2 or LUCKY8

TAKE2 = "take2"
LUCKY8 = "lucky8"
DICE_EACH = 3
TAKE2_PAWS = 2  # Ruling
LUCKY8_PAWS = 0  # Ruling

DECK: tuple[Card, ...] = (*range(1, 8), *range(1, 8), *range(9, 22), *(TAKE2, LUCKY8) * 4)


def number_of(card: Card) -> int:
    """The total that dice must make on a pack card or the Lucky8."""
    return card if isinstance(card, int) else 8


def paws_of(card: Card) -> int:
    if isinstance(card, int):
        return (card + 7) // 8  # the fewest dice that can make the number
    return TAKE2_PAWS if card == TAKE2 else LUCKY8_PAWS
