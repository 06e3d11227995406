"""Chromium, through Playwright, and a player for the demo's page."""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import TimeoutError as PlaywrightTimeout
from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


def control(within, prefix):
    """The buttons and lists whose `custom_id` starts with `prefix`."""
    return within.locator(f'[data-custom-id^="{prefix}"]')


# What is on the page, once it differs from `before` and asks something of the player.
_NEXT_STEP = """(before) => {
    const messages = [...document.querySelectorAll("article")].reverse();
    const shown = messages.map((message) => message.dataset.version).join();
    if (document.querySelector("dialog")) return { shown, sheet: true };
    if (document.querySelector('[data-custom-id^="rematch:"]')) return { over: true };
    const moves = (message) =>
        [...message.querySelectorAll('[data-custom-id^="move:"]:not([data-custom-id$="skip"], :disabled)')];
    const asking = messages.filter((message) => moves(message).length);
    const message = asking.find((message) => "private" in message.dataset) ?? asking[0];
    if (shown === before || !message) return null;
    const describe = (move) => ({
        id: move.dataset.customId,
        hits: move.matches(".success") || /[✅✓✔]/u.test(move.textContent),
    });
    return { shown, message: message.dataset.id, moves: moves(message).map(describe) };
}"""
MOST_PRESSES = 1000


async def play_to_the_end(page, rng=None):
    """Plays the demo's game by its `move:` controls alone, and returns how many it pressed.

    With `rng` it picks at random. Otherwise it takes an exact hit, or else the first choice,
    since dice placed at random can go on for hundreds of rounds.
    """
    before = None
    for presses in range(MOST_PRESSES):
        step = await (await page.wait_for_function(_NEXT_STEP, arg=before)).json_value()
        if step.get("over"):
            return presses
        before = step["shown"]
        if step.get("sheet"):
            await _answer(page.get_by_role("dialog"), rng)
            continue
        move = rng.choice(step["moves"]) if rng else max(step["moves"], key=lambda move: move["hits"])
        target = page.locator(f'[data-id="{step["message"]}"] [data-custom-id="{move["id"]}"]')
        try:
            await target.click(timeout=3000)
        except PlaywrightTimeout:
            before = None  # the message changed first
    raise AssertionError(f"The game is not over after {MOST_PRESSES} presses")


async def _answer(sheet, rng):
    """Picks from an open list, or fills in a form."""
    opened = await sheet.element_handle()
    if options := await sheet.get_by_role("option").all():
        hits = await sheet.get_by_role("option").filter(has_text=re.compile("[✅✓✔]")).all()
        await (rng.choice(options) if rng else (hits or options)[0]).click()
    else:
        for group in await sheet.locator("[data-least]").all():
            inputs, least = await group.locator("input").all(), int(await group.get_attribute("data-least"))
            if await group.locator(":checked").count() < least:
                for box in rng.sample(inputs, least) if rng else inputs[:least]:
                    await box.check()
        await sheet.locator(".sheet-end button").click()
    await sheet.page.wait_for_function("(sheet) => !sheet.isConnected", arg=opened)
