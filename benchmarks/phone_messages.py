"""Every message besides the public table, at its longest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial

from discord import ui

from benchmarks.made_up import edited
from benchmarks.phone_states import NOW, match_in, named, played
from bot.config.install_links import user_install_link
from bot.config.settings import Settings
from bot.games import GAME_UIS
from bot.model.daily import DailyPlace
from bot.model.parts import DAY, Player
from bot.model.practice import OWN_SEAT
from bot.model.ratings import Rating
from bot.model.standings import Board, LeaderboardRow, Standing, Title
from bot.model.table import Table
from bot.model.venues import Daily, DailyChallenge, Practice
from bot.ui.blocks import Button, Message
from bot.ui.context import RenderContext
from bot.ui.words import Translator, translator_for
from bot.views import guide
from bot.views.daily import after_daily
from bot.views.gathering import my_games, notify_page
from bot.views.lobby import computer_names
from bot.views.panel import PanelPage
from bot.views.practice import Afterword, after_practice, private_message
from bot.views.review import review_page
from bot.views.standings import leaderboard_message, stats_message
from engine import coach
from engine.players import LEVELS

Looks = Iterator[tuple[str, Message]]
HINTS_EVERY = 3  # of the player's decisions


def private_looks(game: str, seats: int, number: int, names: Sequence[str], language: str) -> Looks:
    """A first practice game, its hints and its review, and the result as a daily's."""
    run = [_private(named(table, names, language)) for table in played(game, seats, number, "normal")]
    words, coach_ui = translator_for(language), GAME_UIS[game].coach
    assert coach_ui is not None
    for count, table in enumerate(table for table in run if table.to_move == OWN_SEAT):
        page: PanelPage | None = PanelPage("move", language, table.turn)
        yield "practice", private_look(table, None)
        while page:
            yield "practice", (message := private_look(table, page))
            page = next((page._replace(step=step) for step in _steps_in(message)), None)
        if count % HINTS_EVERY == 0:
            ctx, view = RenderContext.of(table.public, words), match_in(table).view(OWN_SEAT)
            lines = coach_ui.hint(ctx, view, _hint(game, seats, number, table.turn))
            hint = PanelPage("hint", language, table.turn, "\n".join([ctx.move_id(), *lines]))
            yield "a hint", private_look(table, hint)
    yield "the end of a first game", private_look(run[-1], None)
    unmet = PanelPage("lessons", language, run[-1].turn)
    yield "the rules that a first game left", private_look(run[-1], unmet)
    if seats == 2:
        board = [DailyPlace(at + 1, 99 - at, names[at % 6], at < 3, 100) for at in range(99)]
        daily = edited(run[-1], venue=DailyChallenge(Daily(NOW // DAY, 100)))
        yield "a daily's result", private_look(daily, None, partial(after_daily, board))
    for page_number in range(4):
        yield (
            "a review",
            review_page(
                run[-1].public,
                run[-1].sights[OWN_SEAT],
                _review(game, seats, number),
                page_number,
                words,
                pictures=True,
            ),
        )


def private_look(table: Table, page: PanelPage | None, afterword: Afterword = after_practice) -> Message:
    own = table.seen_by(OWN_SEAT)
    assert own is not None
    return private_message(table.public, own, page, afterword, round)


def _steps_in(message: Message) -> list[str]:
    rows = [block.children for block in message.blocks if isinstance(block, ui.ActionRow)]
    ids = [str(one.custom_id) for row in rows for one in row if isinstance(one, Button)]
    return [one.partition(":at:")[2] for one in ids if one.startswith("move:") and ":at:" in one]


def _private(table: Table) -> Table:
    you, *others = table.players
    computers = [
        Player(name, level="easy", critter=one)
        for one, name in computer_names(table.terms.language, 0).items()
    ][: len(others)]
    return edited(table, players=(you, *computers), venue=Practice(teaches=True), pace="none")


@cache
def _hint(game: str, seats: int, number: int, turn: int) -> coach.Hint:
    match = match_in(played(game, seats, number, "normal")[turn])
    return coach.hint(match.game, match.view(OWN_SEAT), match.history(OWN_SEAT))


@cache
def _review(game: str, seats: int, number: int) -> coach.Review:
    return coach.review(match_in(played(game, seats, number, "normal")[-1]), OWN_SEAT)


def list_looks(names: Sequence[str], words: Translator) -> Looks:
    settings = Settings.read({"PARLOR_CONTACT": "parlor@example.org"})
    yield "/help", guide.help_page(words, settings, user_install_link(1))
    yield "/privacy", guide.privacy_page(words, settings)
    yield "/notify", notify_page(words, [*GAME_UIS], (), 90)
    tables = [edited(played(game, 2, 0, "normal")[0], pace="slow") for game in GAME_UIS] * 30
    yield (
        "/games",
        my_games(words, 1, [named(one, names, words.language).public for one in tables], (), round),
    )
    for games in ([*GAME_UIS], [*GAME_UIS][:1]):
        boards = dict.fromkeys(games, full_board(names))
        yield "/leaderboard", leaderboard_message(words, boards, None, 1)
    ladder = Counter({f"{kind}_games_{level}": 100 for kind in ("unaided", "hinted") for level in LEVELS})
    lately = Counter(guesses=100, right=50, games=50, my_wins=25, their_wins=25, i_fooled=99, they_fooled=99)
    for servers in ([None], names):  # in a server, and in a DM
        standings = {game: [(one, Standing(1, counts=_counts(game))) for one in servers] for game in GAME_UIS}
        yield (
            "/stats",
            stats_message(
                words, names[0], standings, dict.fromkeys(GAME_UIS, ladder), dict.fromkeys(GAME_UIS, lately)
            ),
        )
    for game, game_ui in GAME_UIS.items():
        for number in range(len(game_ui.illustrations)):
            yield "/rules", guide.rules_page(words, game, number, pictures=True)


def full_board(names: Sequence[str]) -> Board:
    places = [
        LeaderboardRow(at + 1, 99 - at, names[at % 6], 1000, 999, Rating(2000 - at, 99 - at))
        for at in range(99)
    ]
    past = [Title("2026-11", tuple(names[:holders])) for holders in (2, 1, 1)]
    return Board(places, past, past)


def _counts(game: str) -> Counter[str]:
    match = match_in(played(game, 3, 0, "normal")[-1])
    habits = match.game.habits([(step.events, True) for step in match.steps[1:]], OWN_SEAT)
    return habits + Counter(rated_games=100, casual_games=100)
