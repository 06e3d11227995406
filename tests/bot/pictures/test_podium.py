import pytest

from bot.pictures.picture import Picture
from bot.pictures.podium import draw_podium
from tests.support.pictures import all_differ, check_file, check_legible
from tests.support.scenes import LONG_NAMES


@pytest.mark.parametrize("ranks", [(1,), (1, 2, 2, 4, 5), (1, 1, 1, 1, 1)])
def test_a_podium_fits_a_phone(ranks):
    picture = Picture.of(draw_podium, tuple(zip(ranks, LONG_NAMES, range(120, 0, -7), strict=False)))
    check_file(picture, 660)
    check_legible(picture)


def test_ranks_names_and_points_all_show():
    seconds = [(2, "Bo", 5), (3, "Bo", 5), (1, "Bo", 5), (2, "Cy", 5), (2, "Bo", 6)]
    assert all_differ(draw_podium, [((1, "Ann", 9), second) for second in seconds])


def test_the_champion_comes_first():
    places = ((1, "Ann", 9), (2, "Bo", 5))
    assert draw_podium(places[::-1]) == draw_podium(places)
