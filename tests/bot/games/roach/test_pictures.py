from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from PIL import ImageChops, ImageStat

from bot.games.roach.pictures import challenge, illustrations, table
from bot.games.roach.pictures.art import PALETTE
from bot.games.roach.pictures.emoji import EMOJI
from bot.games.roach.pictures.hand import draw_hand
from bot.games.roach.pictures.scenes import RoachHand, RoachTable
from bot.games.roach.pictures.table import draw_table
from bot.pictures.cache import sprite_cache
from bot.pictures.picture import Picture
from bot.pictures.sprites import icon
from engine.roach.cards import CREATURES, DECK, KINDS, ROYALS
from engine.roach.events import Called, Laid, Pocketed
from engine.roach.state import Link, Options
from tests.support.pictures import all_differ, check_emoji, check_file, check_legible, opened
from tests.support.scenes import roach_scenes as scenes_of
from tests.support.scenes import with_view


@pytest.fixture
def roach():
    return next(scenes_of(3, seed=1))


def one_of_each_kind(scenes):
    return list(
        {(s.view.phase, len(s.view.chain) > 1, bool(s.reveal), len(s.landed) > 1): s for s in scenes}.values()
    )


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
    scene = with_view(next(scenes_of(6, seed=0)), face_up=face_up)
    landed = tuple(Laid(5, card, "penalty") for card in face_up[5][:7])
    picture = Picture.of(
        draw_table, replace(scene, reveal=Called(5, True, "royal-fly", chain, 5), landed=landed)
    )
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
    reduced = [draw_table(scene).convert("RGB") for scene in scenes]
    monkeypatch.setattr(PALETTE, "apply", lambda image: image)

    for scene, image in zip(scenes, reduced, strict=True):
        error = ImageChops.difference(image.reduce(2), draw_table(scene).reduce(2)).convert("L")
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
    two_toads = with_view(roach, face_up=(("toad", "toad"), (), ()))
    asked = with_view(roach, phase="answer", chain=(Link(0, 1, "bat"),))
    assert all_differ(
        draw_table,
        [
            roach,
            two_toads,
            with_view(two_toads, options=Options(False, 5)),  # no danger yet
            with_view(roach, face_up=(("royal-toad", "toad"), (), ())),
            with_view(roach, hand_sizes=(4, 19, 19)),
            with_view(roach, penalty_top=next(card for card in ROYALS if card != roach.view.penalty_top)),
            with_view(roach, to_move=(roach.view.to_move + 1) % 3),
            replace(roach, stand_ins=(1,)),
            replace(roach, forfeited=(1,)),
            asked,
            with_view(asked, chain=(Link(0, 1, "royal"),)),
            with_view(asked, phase="pass"),
            with_view(asked, phase="forfeit"),
            with_view(roach, winners=(0, 1), hand_sizes=(5, 5, 0)),
            with_view(roach, winners=(0, 2), hand_sizes=(5, 1, 5)),
        ],
    )


def test_roach_shows_the_reveal_and_where_cards_came_from(roach):
    called = Called(1, True, "toad", (Link(0, 1, "toad"),), 0)
    shown = replace(with_view(roach, face_up=(("toad",), (), ())), reveal=called)
    calls = [replace(called, believe=False), replace(called, taker=1), replace(called, card="rat")]
    landings = [Laid(0, "toad", "challenge"), Laid(0, "toad", "penalty"), Pocketed(0, "joker", "challenge")]
    assert all_differ(
        draw_table,
        [
            shown,
            *(replace(shown, reveal=call) for call in calls),
            *(replace(shown, landed=(event,)) for event in landings),
        ],
    )


def test_a_face_down_card_stays_secret_even_in_a_private_view(roach):
    asked = with_view(roach, phase="pass", chain=(Link(0, 1, "bat"),))
    assert draw_table(with_view(asked, seat=0, card="rat", hand=("fly",))) == draw_table(asked)


def test_an_undrawable_name_leaves_only_the_mark(roach):
    nameless = RoachTable(("", "", ""), roach.view)
    assert draw_table(RoachTable(("محمد", "🎉🎉", "\u200b\u3164"), roach.view)) == draw_table(nameless)
    assert all_differ(draw_table, [nameless, RoachTable(("さくら", "", ""), roach.view)])


def test_a_seat_that_walked_out_looks_like_no_winner(roach, monkeypatch):
    drawn = []
    for module in (table, challenge):
        monkeypatch.setattr(module, "icon", lambda name, *rest: drawn.append(name) or icon(name, *rest))
    over = with_view(roach, winners=(0, 1), hand_sizes=(5, 5, 0), phase=None, to_move=None)

    def trophies(*forfeited):
        drawn.clear()
        draw_table(replace(over, forfeited=forfeited))
        return drawn.count("trophy")

    # One on each winner's mat, and a large one above their marks.
    assert [trophies(), trophies(0), trophies(0, 1)] == [3, 2, 0]
    top = (0, 0, 720, challenge.CHALLENGE_HEIGHT)
    renamed = replace(over, names=("Other", *over.names[1:]), forfeited=(0,))
    assert (
        draw_table(renamed).crop(top)
        == draw_table(replace(over, forfeited=(0,))).crop(top)
        != draw_table(over).crop(top)
    )


def test_the_buttons_art_is_complete_and_told_apart():
    assert set(EMOJI) == {*KINDS, "royal", "believe", "doubt", "peek"}
    check_emoji(EMOJI)
