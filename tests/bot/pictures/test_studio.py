import asyncio
import signal

import pytest
from bot.pictures.draw import draw
from bot.pictures.scenes import Illustration, RoachHand

from bot.pictures import studio as studios

HAND = RoachHand(("bat", "joker", "royal-toad"))
COVER = Illustration("jackal-cover")


@pytest.fixture
async def studio():
    opened = studios.ProcessStudio()
    yield opened
    await opened.close()


async def test_the_child_draws_the_same_picture_and_names_no_card_when_it_fails(studio, capfd):
    assert await studio.draw(HAND) == draw(HAND)
    assert await studio.draw(Illustration("royal-rat")) == b""
    assert "royal-rat" not in capfd.readouterr().err


async def test_each_order_gets_its_own_picture_even_after_one_is_cancelled(studio):
    await studio.start()
    orders = [asyncio.create_task(studio.draw(scene)) for scene in [HAND, COVER] * 10]
    await asyncio.sleep(0)
    orders[0].cancel()

    assert await asyncio.gather(*orders[1:]) == ([draw(HAND), draw(COVER)] * 10)[1:]


async def test_a_child_that_dies_is_replaced(studio):
    await studio.start()
    studio._child.transport.kill()

    assert [await studio.draw(HAND), await studio.draw(HAND)] == [b"", draw(HAND)]


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs SIGSTOP")
async def test_a_child_that_hangs_is_replaced(studio, monkeypatch):
    await studio.start()
    studio._child.transport.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as hurried:
        hurried.setattr(studios, "HUNG_AFTER", 0.1)
        assert await studio.draw(HAND) == b""

    assert await studio.draw(HAND) == draw(HAND)


async def test_the_child_ends_with_its_input(studio):
    await studio.start()
    child = studio._child

    child.transport.get_pipe_transport(0).close()

    await asyncio.wait_for(child.ended.wait(), 30)
    assert child.transport.get_returncode() == 0
