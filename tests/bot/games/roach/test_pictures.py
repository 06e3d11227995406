from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from PIL import ImageChops, ImageStat

from bot.games.roach import board
from bot.games.roach.pictures import challenge, illustrations, table
from bot.games.roach.pictures.art import PALETTE
from bot.games.roach.pictures.emoji import EMOJI
from bot.games.roach.pictures.hand import draw_hand
from bot.games.roach.pictures.scenes import RoachHand
from bot.games.roach.pictures.table import draw_table
from bot.games.roach.story import word_for
from bot.pictures.cache import sprite_cache
from bot.pictures.lettering import fits
from bot.pictures.picture import Picture
from bot.pictures.sprites import icon
from bot.ui.context import RenderContext
from bot.ui.words import LANGUAGES, translator_for
from engine.roach.cards import CLAIMS, CREATURES, DECK, KINDS, ROYALS, SPECIALS
from engine.roach.events import Called
from engine.roach.state import Link, Options
from tests.support.pictures import all_differ, check_emoji, check_file, check_legible, opened
from tests.support.scenes import LONG_NAMES, peek_often, play


def table_image(scene):
    return Picture.of(draw_table, scene).image()


def context(players, language="en"):
    return RenderContext.plain(LONG_NAMES[:players], translator_for(language))


def scene_of(view, *events, ctx=None):
    return board.frame(ctx or context(len(view.face_up)), view, events).picture.arguments[0]


def scenes_of(players, seed, language="en", **options):
    ctx = context(players, language)
    for match in play("roach", players, seed, peek_often, options):
        view, events = match.view(None), match.steps[-1].events
        yield from (beat.frame.picture.arguments[0] for beat in board.beats(ctx, view, events))
        yield scene_of(view, *events, ctx=ctx)


@pytest.fixture
def roach():
    return next(scenes_of(3, seed=1))


def one_of_each_kind(scenes):
    return list({(s.view.phase, s.challenge and bool(s.challenge.card)): s for s in scenes}.values())


@pytest.mark.parametrize("players", range(2, 7))
def test_a_whole_game_fits_a_phone(players):
    scenes = list(scenes_of(players, seed=players))
    for scene in scenes[::-6]:
        check_file(Picture.of(draw_table, scene), 660 if players > 2 else 500)
    for scene in one_of_each_kind(scenes):
        picture = Picture.of(draw_table, replace(scene, stand_ins=(0,), forfeited=(1,)))
        check_legible(picture)
        check_file(picture, 660)


def test_the_end_of_a_long_duel_draws():
    picture = Picture.of(draw_table, list(scenes_of(2, seed=0, long_duel=True))[-1])
    check_file(picture)
    check_legible(picture)


def test_the_most_crowded_table_fits():
    """Every creature card face up, on a reveal after the longest chain."""
    cards = [card for card in DECK if card not in ("joker", "blank")]
    Random(0).shuffle(cards)
    chain = tuple(Link(seat, seat + 1, CREATURES[seat]) for seat in range(5))
    face_up = tuple(tuple(cards[seat::6]) for seat in range(6))
    view = next(scenes_of(6, seed=0)).view._replace(face_up=face_up)
    picture = Picture.of(draw_table, scene_of(view, Called(5, True, "royal-fly", chain, 5)))
    check_file(picture, 660)
    check_legible(picture)


@pytest.mark.parametrize("cards", [(), ("joker",), KINDS, (*KINDS, *CREATURES * 2, "toad")])
def test_hands_fit_a_phone(cards):
    check_file(Picture.of(draw_hand, RoachHand(cards)))
    check_legible(Picture.of(draw_hand, RoachHand(cards)))


@pytest.mark.parametrize("name", ["cover", "cards", "challenge", "royals", "specials", "losing"])
def test_illustrations_fit_a_phone_and_their_files_look_as_painted(name):
    picture = Picture.of(getattr(illustrations, name))
    check_file(picture)
    check_legible(picture)
    assert (
        max(ImageStat.Stat(ImageChops.difference(opened(picture).convert("RGB"), picture.paint())).mean) < 3
    )


def test_the_palette_keeps_a_table_as_painted(monkeypatch):
    scenes = one_of_each_kind(scenes_of(5, seed=3))
    reduced = [table_image(scene).convert("RGB") for scene in scenes]
    monkeypatch.setattr(PALETTE, "apply", lambda image: image)
    sprite_cache.clear()
    painted = [table_image(scene) for scene in scenes]
    sprite_cache.clear()

    for exact, image in zip(painted, reduced, strict=True):
        error = ImageChops.difference(image.reduce(2), exact.reduce(2)).convert("L")
        assert sum(error.histogram()[32:]) < error.width * error.height / 1000


def test_threads_and_caches_change_nothing():
    pictures = [Picture.of(draw_table, scene) for scene in list(scenes_of(4, seed=9))[:20]]
    sprite_cache.clear()
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(Picture.png, pictures))
    assert threaded == [picture.png() for picture in pictures]


def test_each_card_looks_different():
    assert all_differ(draw_hand, [RoachHand((kind,)) for kind in KINDS])


def test_roach_shows_the_public_state(roach):
    start = roach.view
    three_toads = start._replace(face_up=(("toad",) * 3, (), ()))
    asked = start._replace(phase="answer", chain=(Link(0, 1, "bat"),))
    views = [
        start,
        three_toads,
        three_toads._replace(options=Options(False, 5)),  # no danger yet
        start._replace(face_up=(("toad",) * 2, (), ())),
        start._replace(face_up=(("royal-toad", "toad"), (), ())),
        start._replace(hand_sizes=(4, 19, 19)),
        start._replace(penalty_top=next(card for card in ROYALS if card != start.penalty_top)),
        start._replace(to_move=(start.to_move + 1) % 3),
        asked,
        asked._replace(chain=(Link(0, 1, "royal"),)),
        asked._replace(phase="pass"),
        start._replace(winners=(0, 1)),
        start._replace(winners=(0, 2)),
    ]
    assert all_differ(
        table_image, [*map(scene_of, views), replace(roach, stand_ins=(1,)), replace(roach, forfeited=(1,))]
    )


def test_every_card_of_a_set_is_drawn_so_a_royal_does_not_hide_the_plain_ones(roach, monkeypatch):
    drawn, card = [], table.card
    monkeypatch.setattr(table, "card", lambda kind, *size: drawn.append(kind) or card(kind, *size))
    sprite_cache.clear()

    table_image(
        scene_of(roach.view._replace(face_up=(("bat", "royal-toad", "toad"), (), ()), penalty_top=None))
    )

    assert drawn == ["toad", "royal-toad", "bat"]


def test_a_reveal_shows_the_card_who_lied_and_who_guessed_right(roach):
    called = Called(1, True, "toad", (Link(0, 1, "toad"),), 0)
    calls = [called, replace(called, believe=False, taker=1), replace(called, card="rat", taker=1)]
    scenes = [scene_of(roach.view, call) for call in calls]

    assert [(scene.challenge.answered, *scene.challenge.notes) for scene in scenes] == [
        ("I believe it", "told the truth", "previous card", "guessed right"),
        ("I doubt it", "told the truth", "previous card", "guessed wrong"),
        ("I believe it", "lied", "previous card", "guessed wrong"),
    ]
    assert all_differ(table_image, [roach, *scenes])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_in_a_picture_is_cut_short(language):
    words, rooms = translator_for(language), set()
    for scene in [*scenes_of(3, 1, language), *scenes_of(2, 0, language, long_duel=True)]:
        rooms |= {(line, table.LIMIT_ROOM) for line in scene.legend[:2]}
        rooms |= {(line, table.PENALTY_ROOM) for line in scene.legend[2:]}
        rooms |= {(line, table.STATUS_ROOM) for line in (*scene.statuses, words("picture-left"))}
        if said := scene.challenge:
            rooms |= {(said.claimed, challenge.SPEECH_ROOM), (said.answered, challenge.SPEECH_ROOM)}
            rooms |= set(
                zip(said.notes, (challenge.SIDE_ROOM, challenge.CARD_ROOM, challenge.SIDE_ROOM), strict=True)
            )
    rooms |= {(words("picture-card", card=word_for(words, card)), challenge.CARD_ROOM) for card in KINDS}
    rooms |= {(words("picture-claim", claim=word_for(words, one)), challenge.SPEECH_ROOM) for one in CLAIMS}
    rooms |= {
        (words("picture-penalty-card", card=card), table.PENALTY_ROOM) for card in (*CREATURES, *SPECIALS)
    }

    assert [(line, room) for line, room in rooms if not fits(line, room)] == []


def test_a_face_down_card_stays_secret_even_in_a_private_view(roach):
    asked = roach.view._replace(phase="pass", chain=(Link(0, 1, "bat"),))
    private = asked._replace(seat=0, card="rat", hand=("fly",))
    assert table_image(scene_of(private)) == table_image(scene_of(asked))


def test_an_undrawable_name_leaves_only_the_mark(roach):
    nameless = replace(roach, names=("", "", ""))
    assert table_image(replace(roach, names=("محمد", "🎉🎉", "\u200b\u3164"))) == table_image(nameless)
    assert all_differ(table_image, [nameless, replace(roach, names=("さくら", "", ""))])


def test_a_seat_that_walked_out_looks_like_no_winner(roach, monkeypatch):
    drawn = []
    monkeypatch.setattr(table, "icon", lambda name, *rest: drawn.append(name) or icon(name, *rest))
    over = roach.view._replace(winners=(0, 1), hand_sizes=(5, 5, 0), phase=None, to_move=None)

    def shown(*left):
        drawn.clear()
        sprite_cache.clear()
        table_image(scene := scene_of(over, ctx=replace(context(3), stand_ins=left)))
        return drawn.count("trophy"), *scene.statuses

    assert [shown(), shown(0)] == [(2, "won", "won", "lost"), (1, "walked out", "won", "lost")]


@pytest.mark.parametrize(("winners", "other"), [((), "19 in hand"), ((0, 2), "won")])
def test_a_game_that_ended_early_looks_finished(roach, winners, other):
    asked = roach.view._replace(phase="answer", chain=(Link(0, 1, "bat"),), hand_sizes=(19, 19, 19))
    ctx = replace(context(3), ended=True, stand_ins=(1,), winners=winners)
    scene = scene_of(asked, ctx=ctx)

    assert (scene.view.to_move, scene.challenge, scene.statuses) == (None, None, (other, "walked out", other))
    assert table_image(scene) == table_image(replace(scene, stand_ins=())), "no robot"
    assert board.frame(ctx, asked, ()).prompt == []


def test_the_buttons_art_is_complete_and_told_apart():
    assert set(EMOJI) == {*KINDS, "royal", "believe", "doubt", "peek"}
    check_emoji(EMOJI)
