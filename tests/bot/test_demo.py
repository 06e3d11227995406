"""`parlor demo`, played in a real browser."""

import asyncio
import os
import sys
from random import Random

import pytest
from playwright.async_api import TimeoutError as NotThere
from playwright.async_api import expect

from tests.support.browser import CHROMIUM, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="no Chromium")
PATIENCE = 60_000


@pytest.fixture
async def page(tmp_path, game):
    command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser", "--game", game]
    environ = os.environ | {"PARLOR_PAUSE_SCALE": "0.1"}
    demo = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, cwd=tmp_path, env=environ
    )
    try:
        address = (await demo.stdout.readline()).decode().strip()
        assert address.startswith("http://127.0.0.1:")
        async with chromium() as browser:
            opened = await browser.new_page(viewport={"width": 1000, "height": 1400})
            await opened.goto(address)
            yield opened
    finally:
        demo.terminate()
        assert await demo.wait() == 0 or os.name != "posix"


def button(page, name):
    return page.get_by_role("main").get_by_role("button", name=name, exact=True)


async def play_roach(page, rng):
    form = page.get_by_role("dialog")
    if not await form.count():
        moves = button(page, "Offer a card").or_(button(page, "Believe")).or_(button(page, "Pay the forfeit"))
        await moves.click(timeout=1000)
        await page.wait_for_timeout(150)
        return
    pair = "Lay two cards" in await form.inner_text()
    for menu in await form.get_by_role("combobox").all():
        await menu.click(timeout=3000)
        options = page.get_by_role("listbox").get_by_role("option")
        await options.first.wait_for(timeout=3000)
        for index in (0, 1) if pair else (rng.randrange(await options.count()),):
            if not pair or await options.nth(index).get_attribute("aria-selected") != "true":
                await options.nth(index).click(timeout=3000)
        if pair:
            await page.keyboard.press("Tab")
    await form.get_by_role("button", name="Submit").click(timeout=3000)
    await form.wait_for(state="detached", timeout=10_000)


async def play_jackal(page, rng):
    table = page.get_by_role("article").first
    if await table.get_by_role("combobox", name="Place your dice").count():
        await table.get_by_role("combobox", name="Place your dice").click(timeout=1000)
        await page.get_by_role("listbox").get_by_role("option").first.click(timeout=1000)
    else:
        await (
            table.get_by_role("button", name=" on ")
            .or_(button(page, "🦅 Go to the valley"))
            .first.click(timeout=1000)
        )
    await page.wait_for_timeout(150)


# The opening only: the deal is not seeded here, and tests/cogs plays whole games.
@pytest.mark.parametrize(
    ("game", "play", "goal"), [("roach", play_roach, "×2"), ("jackal", play_jackal, "Round 2")]
)
async def test_a_newcomer_plays_against_the_computer_without_refreshing(page, game, play, goal):
    await expect(page.get_by_label("Viewing as").get_by_role("option")).to_have_count(3, timeout=PATIENCE)
    await button(page, "Start").click()
    rng = Random(1)

    async with asyncio.timeout(300):
        while not await page.get_by_role("article").filter(has_text=goal).count():
            try:
                await play(page, rng)
            except NotThere:
                # The computer is moving, or the page changed under the pointer. Start this move again.
                await page.keyboard.press("Escape")

    await expect(page.get_by_role("article").first).to_contain_text("Ann")
    # The clock's stand-in would reach the goal too, with no press at all.
    await expect(page.get_by_role("article").first).not_to_contain_text("missed a move")
    await expect(page.get_by_role("article").first).not_to_contain_text("the computer plays")
