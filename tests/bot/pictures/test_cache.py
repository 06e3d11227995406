from PIL import Image

from bot.pictures.cache import ImageCache


def test_the_cache_keeps_to_its_budget_by_dropping_the_least_recently_used():
    cache, made = ImageCache(budget=100_000), []

    @cache
    def square(key):
        made.append(key)
        return Image.new("RGBA", (100, 100))  # two of these fit

    for key in "abacab":
        square(key)
    assert made == list("abcb")


def test_functions_that_share_a_cache_keep_their_own_images():
    cache = ImageCache(budget=100_000)
    wide, tall = cache(lambda size: Image.new("L", (size, 1))), cache(lambda size: Image.new("L", (1, size)))
    assert [wide(5).size, tall(5).size] == [(5, 1), (1, 5)]
