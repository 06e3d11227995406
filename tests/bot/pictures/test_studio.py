from bot.pictures.draw import draw
from bot.pictures.scenes import Plate, RoachHand
from bot.pictures.studio import Studio

HAND = RoachHand(("bat", "joker", "royal-toad"))


def test_the_child_draws_the_same_picture_and_is_replaced_if_it_dies(capfd):
    studio = Studio()
    try:
        assert studio.draw(HAND) == draw(HAND)
        assert studio.draw(Plate("royal-rat")) == b""
        assert "royal-rat" not in capfd.readouterr().err

        studio._child.kill()
        assert [studio.draw(HAND), studio.draw(HAND)] == [b"", draw(HAND)]
    finally:
        studio.close()


def test_the_child_ends_with_its_input():
    studio = Studio()
    studio.warm_up()

    studio._child.stdin.close()

    assert studio._child.wait(30) == 0
    studio.close()
