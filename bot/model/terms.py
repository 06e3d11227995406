"""A table's terms as a list to tick: its game's options, the pace, the speed and the aids."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.model.table import Pace, Table
from engine.game import AnyGame, OptionValue

FAST, NO_AIDS = "fast", "no_aids"
PACE_TERMS: dict[str, Pace] = {"live": "live", "slow": "slow", "no_clock": "none"}


def option_terms(game: AnyGame) -> dict[str, tuple[str, OptionValue]]:
    """A term for each value that is not its option's default. With only one, it has the option's name."""
    return {
        name if len(values) == 2 else f"{name}-{value}": (name, value)
        for name, values in game.option_values.items()
        for value in values[1:]
    }


def ticked_options(game: AnyGame, options: Mapping[str, OptionValue]) -> list[str]:
    return [term for term, (name, value) in option_terms(game).items() if options.get(name) == value]


def options_from(
    game: AnyGame, terms: Collection[str], before: Collection[str] = ()
) -> dict[str, OptionValue]:
    """Every option. Of two terms that exclude each other, the one that was not ticked `before` wins."""
    known = option_terms(game)
    defaults = {name: values[0] for name, values in game.option_values.items()}
    return defaults | dict(known[term] for term in _newest_last(terms, before) if term in known)


def all_terms(game: AnyGame) -> list[str]:
    return [*option_terms(game), *PACE_TERMS, FAST, NO_AIDS]


def ticked(table: Table) -> list[str]:
    paces = [term for term, pace in PACE_TERMS.items() if pace == table.pace]
    return [
        *ticked_options(table.game, table.options),
        *(paces if table.pace_chosen or table.pace != "live" else []),
        *[FAST] * (table.speed == "fast"),
        *[NO_AIDS] * (not table.aids),
    ]


def with_terms(table: Table, terms: Collection[str]) -> Table:
    before = ticked(table)
    paces = [term for term in _newest_last(terms, before) if term in PACE_TERMS]
    return replace(
        table,
        options=options_from(table.game, terms, before),
        pace=PACE_TERMS[paces[-1]] if paces else "live",
        pace_chosen=bool(paces) and (table.pace_chosen or paces[-1] not in before),
        speed="fast" if FAST in terms else "normal",
        aids=NO_AIDS not in terms,
    )


def _newest_last(terms: Collection[str], before: Collection[str]) -> list[str]:
    return sorted(terms, key=lambda term: term not in before)
