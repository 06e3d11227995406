from random import Random

import pytest

from bot.pictures.canvas import WIDTH
from bot.pictures.chart import Labels, draw_chances
from bot.pictures.lettering import fits
from bot.pictures.picture import Picture
from bot.ui.words import LANGUAGES, translator_for
from tests.support.pictures import all_differ, check_file, check_legible

LABELS = Labels("Your chance of winning", "Your first move", "End of the game")
LINE, RED = (0x6F, 0xD8, 0xC0), (0xEE, 0x2F, 0x3E)


def pinned(*indices):
    return tuple((index, "7th move") for index in indices)


def rows_with(colour, image, x):
    return [y for y in range(110, 335) if image.getpixel((x, y)) == colour]


@pytest.mark.parametrize(("moves", "marks"), [(1, (0,)), (2, ()), (300, (299, 0, 150))])
def test_a_chart_fits_a_phone(moves, marks):
    rng = Random(0)
    course = tuple((chance := rng.random(), chance * 0.9) for _ in range(moves))
    picture = Picture.of(draw_chances, course, pinned(*marks), LABELS)
    check_file(picture)
    check_legible(picture)


def test_a_better_chance_is_drawn_higher():
    def height_of_line(chance):
        return -rows_with(LINE, draw_chances(((chance, chance),) * 2, (), LABELS), 400)[0]

    assert height_of_line(0) < height_of_line(0.3) < height_of_line(1)


def test_a_pinned_move_falls_in_red_by_what_it_cost():
    def fall(after):
        return len(rows_with(RED, draw_chances(((0.5, 0.5), (0.9, after), (1, 1)), pinned(1), LABELS), 396))

    assert fall(0.4) - fall(0.65) == fall(0.15) - fall(0.4) == 50


def test_the_chart_carries_the_words_that_it_is_given():
    japanese = Labels("あなたの勝率", "あなたの1手目", "終局")
    words = [("1st move", LABELS), ("1手目", LABELS), ("1手目", japanese)]

    assert all_differ(lambda one: draw_chances(((0.5, 0.2),), ((0, one[0]),), one[1]), words)


@pytest.mark.parametrize("marks", [(0, 1, 2), (99, 98, 97)])
def test_pins_on_neighbouring_moves_do_not_cover_each_other(marks):
    def pin_area(marks):
        pins = draw_chances(((0.5, 0.5),) * 100, pinned(*marks), LABELS).crop((0, 54, 720, 96))
        return sum(count for count, colour in pins.getcolors(9999) if colour == RED)

    assert pin_area(marks) == pin_area((0, 50, 99)) > 0


@pytest.mark.parametrize(("course", "marks"), [((), ()), (((0.5, 0.5),), (1,)), (((0.5, 0.5),), (-1,))])
def test_a_pin_must_be_on_the_chart(course, marks):
    with pytest.raises(ValueError, match="indices"):
        draw_chances(course, pinned(*marks), LABELS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longer_title_is_not_cut_short(language):
    assert fits(translator_for(language)("review-chart-title-marked"), WIDTH)
