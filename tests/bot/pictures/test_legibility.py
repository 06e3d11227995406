import pytest

from bot.pictures.cache import sprite_cache
from bot.pictures.canvas import Canvas
from bot.pictures.legibility import PHONE_WIDTH, smallest_text
from bot.pictures.lettering import numeral
from bot.pictures.picture import Picture
from tests.support.pictures import check_legible


@sprite_cache
def badge(size):
    return numeral(3, size).copy()


def paint(badge_size, name_size, width=720):
    canvas = Canvas(width, 100, "#000000")
    canvas.put(badge(badge_size), 50, 50)
    canvas.name("Ann", 100, 50, 200, size=name_size)
    return canvas.image


@pytest.mark.parametrize("sizes", [(20, 30), (30, 20), (40, 40, 1440)])
def test_the_smallest_text_is_found_also_inside_a_cached_sprite(sizes):
    picture = Picture.of(paint, *sizes)
    picture.png()
    assert smallest_text(picture) == pytest.approx(20 * PHONE_WIDTH / 720)


def test_the_check_refuses_small_text_and_shrunk_sprites():
    check_legible(Picture.of(paint, 28, 28))
    with pytest.raises(AssertionError):
        check_legible(Picture.of(paint, 26, 28))
    with pytest.raises(TypeError):
        check_legible(Picture.of(lambda: paint(28, 28).resize((720, 20))))
