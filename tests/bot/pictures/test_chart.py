from random import Random

import pytest

from bot.pictures.chart import draw_chances
from bot.pictures.picture import Picture
from tests.support.pictures import all_differ, check_file, check_legible


@pytest.mark.parametrize(("moves", "marks"), [(1, (0,)), (2, ()), (300, (299, 0, 150))])
def test_a_chart_fits_a_phone(moves, marks):
    rng = Random(0)
    picture = Picture.of(draw_chances, tuple(rng.random() for _ in range(moves)), marks)
    check_file(picture)
    check_legible(picture)


def test_a_better_chance_is_drawn_higher():
    def height_of_line(chance):
        image = draw_chances((chance, chance), ())
        return -next(y for y in range(image.height) if image.getpixel((400, y)) == (0x6F, 0xD8, 0xC0))

    assert height_of_line(0) < height_of_line(0.3) < height_of_line(1)


def test_pins_are_numbered_in_the_order_given():
    assert all_differ(lambda marks: draw_chances((0.5, 0.2, 0.7), marks), [(), (0,), (1,), (0, 1), (1, 0)])


@pytest.mark.parametrize("marks", [(0, 1, 2), (99, 98, 97)])
def test_pins_on_neighbouring_moves_do_not_cover_each_other(marks):
    def pin_area(marks):
        pins = draw_chances((0.5,) * 100, marks).crop((0, 0, 720, 40))
        return sum(count for count, colour in pins.getcolors(9999) if colour != pins.getpixel((0, 0)))

    assert pin_area(marks) == pin_area((0, 50, 99))


@pytest.mark.parametrize(("chances", "marks"), [((), ()), ((0.5,), (1,)), ((0.5,), (-1,))])
def test_a_mark_must_be_on_the_chart(chances, marks):
    with pytest.raises(ValueError, match="indices"):
        draw_chances(chances, marks)
