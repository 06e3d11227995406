"""Regenerates the screenshots in docs/images. `--all FOLDER` takes every state instead, for a review."""

import asyncio
import itertools
import re
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import click

from bot.app import create_bot
from bot.demo.internals import LiveEnv, locales
from tests.support.browser import chromium
from tests.support.club import Club, controls

DOCS = Path(__file__).parents[2] / "docs" / "images"
PING = re.compile("it's your move|あなたの番です")
WIDTHS = {"desktop": 1000, "phone": 390}
LONG_NAMES = [
    "Maximiliane von Hohenzollern-Sig",
    "寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来末風来末食う寝る",
    "__**xX_`Dark|Lord`_Xx**__ @every",
    "عبد الرحمن بن محمد بن خلدون",
    "🎉🎉🎉 party 🎉🎉🎉",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
]
BEATS = {
    "🥁": "suspense",
    "👑 A royal": "royal",
    "王様だ！": "royal",
    "Roll-off!": "roll-off",
    "振り合い勝負": "roll-off",
    "sweeps the table": "sweep",
    "で総取り！": "sweep",
    "Into Vulture": "valley",
    "の谷へ…": "valley",
    "… 🎲": "tumble",
}


class Camera:
    def __init__(self, browser, club, folder, prefix, widths, locale):
        self.browser, self.club, self.folder, self.prefix = browser, club, folder, prefix
        self.widths, self.locale, self.taken = widths, locale, set()

    async def shoot(self, name, viewer=None, channel=None, press=None):
        """The newest message that `viewer` sees, or the form that the button labelled `press` opens."""
        if name in self.taken:
            return
        self.taken.add(name)
        env, viewer = self.club.env, viewer or self.club.ann
        where = channel or self.club.channel
        async with env.preview(where, viewers=[viewer], layout="channel", locale=self.locale) as preview:
            for size in self.widths:
                page = await self.browser.new_page(
                    viewport={"width": WIDTHS[size], "height": 900 if press else 1700}
                )
                await page.goto(preview.url)
                subject = page.get_by_role("article").filter(has_not_text=PING).last
                await subject.wait_for()
                await page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
                await page.wait_for_timeout(150)
                if press:
                    await page.get_by_role("button", name=press, exact=True).click()
                    subject = page.get_by_role("dialog")
                    await subject.wait_for()
                await subject.screenshot(
                    path=self.folder / f"{self.prefix}{name}{'-' + size if len(self.widths) > 1 else ''}.png"
                )
                await page.close()


@asynccontextmanager
async def studio(locale, pause_scale):
    with tempfile.TemporaryDirectory() as folder, locales(locale):
        environ = {"PARLOR_DATABASE": f"{folder}/parlor.sqlite3", "PARLOR_PAUSE_SCALE": str(pause_scale)}
        bot = create_bot(environ)
        env = LiveEnv(bot, settle_timeout=60)
        env.backend.bot_user.name = "Critter Parlor"
        await env.start()
        try:
            with env.time_context():
                yield Club(env, environ, [bot])
        finally:
            await env.shutdown()
            await bot.close()


async def watch_beats(club, camera):
    while any(one["custom_id"].endswith("skip") for one in controls(club.table(), "move:")):
        for sign, name in BEATS.items():
            if sign in club.text():
                await camera.shoot(f"beat-{name}")
        await club.env.advance_time(5)


async def every_state(browser, folder, game, locale, full):
    async with studio(locale, pause_scale=5) as club:
        people = (
            [club.member(name) for name in LONG_NAMES[: 6 if game == "roach" else 5]]
            if full
            else [club.ann, club.bo]
        )
        camera = Camera(browser, club, folder, f"{game}-{locale[:2]}-{len(people)}-", WIDTHS, locale)
        await club.open(game, *people, start=False)
        await camera.shoot("lobby")
        await club.press(people[0], "start:")
        while (table := club.stored()).status == "playing":
            state = table.match.state
            name = state.phase if game == "roach" else f"roll-{len(state.roll)}"
            if table.turn > 14 or name == "forfeit":
                await camera.shoot(name)
                form = next(
                    (one for one in controls(club.table(), "move:") if one["custom_id"].endswith("form")),
                    None,
                )
                if form:
                    await camera.shoot(f"{name}-form", club.mover(), press=form["label"])
            if (
                game == "roach"
                and state.phase == "answer"
                and len(people) > len(state.chain) + 1
                and club.rng.random() < 0.4
            ) or (game == "jackal" and state.rerolls_left and "beat-tumble" not in camera.taken):
                await club.press_id(club.mover(), controls(club.table(), "move:")[-1]["custom_id"])
            else:
                await club.move()
            await watch_beats(club, camera)
        await camera.shoot("end")
        if game == "roach":
            await camera.shoot("dm", people[0].user, people[0].user.dm_channel)
        if not full:
            for command in ("replay", "rules", "stats", "leaderboard", "help", "privacy"):
                options = {"game": game} if command == "rules" else {}
                page = (await club.ann.slash(club.channel, command, **options)).response
                if command == "replay":
                    await club.press(club.ann, "replay:", page)  # past the deal
                await camera.shoot(command)


async def for_the_docs(browser, game, locale, name, wanted):
    async with studio(locale, pause_scale=0) as club:
        await club.open(game, club.ann, club.bo, club.cy)
        while not wanted(club.stored().match):
            await club.move()
        await Camera(browser, club, DOCS, "", ["desktop"], locale).shoot(name)


def tense_chain(match):
    return (
        match.state.phase == "answer"
        and len(match.state.chain) > 1
        and sum(map(len, match.state.face_up)) > 11
    )


def crowded_round(match):
    state = match.state
    return state.board.round > 2 and len(state.roll) > 1 and sum(state.dice_left) < 6


async def take(everything):
    async with chromium() as browser:
        if everything:
            everything.mkdir(exist_ok=True)
            for game, locale, full in itertools.product(("roach", "jackal"), ("en-US", "ja"), (False, True)):
                await every_state(browser, everything, game, locale, full)
        else:
            DOCS.mkdir(exist_ok=True)
            await for_the_docs(browser, "roach", "en-US", "roach", tense_chain)
            await for_the_docs(browser, "jackal", "en-US", "jackal", crowded_round)
            await for_the_docs(browser, "roach", "ja", "roach-ja", tense_chain)


@click.command(help=__doc__)
@click.option("--all", "everything", type=click.Path(file_okay=False, path_type=Path), metavar="FOLDER")
def main(everything):
    asyncio.run(take(everything))


if __name__ == "__main__":
    main()
