import os

import pytest
from playwright.async_api import expect

from tests.support.browser import CHROMIUM, chromium

PHONE = {"width": 390, "height": 740}
PATIENCE = 30_000  # a busy machine is no failure


@pytest.fixture
async def phone():
    """A blank page, which fails the test if a script on it fails."""
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("no Chromium")
    expect.set_options(timeout=PATIENCE)
    async with chromium() as browser:
        page, errors = await browser.new_page(viewport=PHONE), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []
