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
    assert cache.used <= cache.budget
