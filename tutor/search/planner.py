"""Plays candidate cards out on the same sampled deals, and turns the results into figures."""

from random import Random
from typing import NamedTuple

import numpy as np

from engine import Cards, Deal, GameError, Rules, View
from tutor.search.beliefs import Chain, draw_guess, new_chain
from tutor.search.evaluation import Evaluation, Option
from tutor.search.families import families, kind
from tutor.search.jit import Floats, Ints, kernel, seeded_rng
from tutor.search.lookup import Lookup, lookup_for, numbers
from tutor.search.packed_view import PackedView, pack
from tutor.search.playout import NO_CARD, Guess, empty_guess, play_out

# Batches of deals in each round. Every card plays the first round, and only the best go on.
ROUNDS = (20, 40, 60)
DROP_BEHIND = 3.0  # a card more than this many standard errors behind the leader is dropped
OUTLOOK_BATCHES = 200

# Neighbouring samples of a chain are alike, so errors are worked out from the means of batches.
BATCH = 32
SWAPS = 8  # tried between samples
BURN_IN = 64  # the first samples are discarded, as they depend on where the chain started


class Estimates(NamedTuple):
    points: Floats  # by card and family
    noise: Floats  # by card and batch: what that batch adds to the error of its points


def evaluate(view: View, effort: float = 1.0, salt: int = 0, among: Cards = ()) -> Evaluation:
    """Value each card in the hand, for the player on turn. Equal arguments give equal answers.

    `effort` scales the number of samples, and another `salt` draws other samples. With
    `among`, only those cards are valued.
    """
    rules, board = view.rules, view.board
    if not view.hand or (board and (board.flipping or board.seat != view.seat)):
        raise GameError("only the player who is about to play a card has moves to compare")
    lookup = lookup_for(rules)
    packed = pack(view, lookup)
    hand = among or view.hand
    distinct = {kind(rules, card): numbers(rules)[card] for card in hand}
    cards = np.array(list(distinct.values()))
    points, noise = _sample_in_rounds(lookup, packed, cards, effort, salt)

    rows = {card: list(distinct).index(kind(rules, card)) for card in hand}
    errors = np.linalg.norm(noise, axis=1).tolist()
    paired = np.linalg.norm(noise[:, None] - noise, axis=2).tolist()
    figures = points.sum(axis=1).round(9).tolist()  # so that rounding in the sums breaks no tie
    names = [family.cards[0].family for family in families(rules)]
    splits = [dict(zip(names, row, strict=True)) for row in points.tolist()]
    options = [
        Option(rules.richest(card, view.table), figures[row], errors[row], splits[row])
        for card, row in rows.items()
    ]
    options.sort(key=lambda o: (-o.points, -rules.gain(o.move), -len(o.move.taken)))
    return Evaluation(
        tuple(options), {(a, b): paired[rows[a]][rows[b]] for a in rows for b in rows}
    )


def outlook(view: View) -> float:
    """The points that `view.seat` can still expect, between any two turns."""
    if view.board is None or view.board.flipping:
        raise GameError("an outlook needs the history of the deal, up to the end of a turn")
    if view.board.over:
        return 0.0
    lookup = lookup_for(view.rules)
    packed, no_card = pack(view, lookup), np.array([NO_CARD])
    return float(_batches(lookup, packed, no_card, OUTLOOK_BATCHES, "outlook").sum(axis=2).mean())


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache, so that no player waits for it."""
    evaluate(Deal.shuffled(Rules(2), Random(0)).view(0), effort=0)


def _batches(lookup: Lookup, packed: PackedView, cards: Ints, batches: int, salt: object) -> Floats:
    """Mean points, by card, batch and family."""
    rng = seeded_rng(packed.turn, packed.hand, packed.table, packed.gone, salt)
    chain = new_chain(packed.unseen, lookup.players, rng)
    sums = np.zeros((batches, len(cards), len(lookup.first)))
    sample(lookup, packed, chain, empty_guess(lookup), cards, sums)
    return sums.swapaxes(0, 1) / BATCH


def _sample_in_rounds(
    lookup: Lookup, packed: PackedView, cards: Ints, effort: float, salt: int
) -> Estimates:
    """Sample in rounds, and drop the cards that have fallen clearly behind after each."""
    # Mean points by card, batch and family. NaN once a card is dropped.
    results = np.empty((len(cards), 0, len(lookup.first)))
    running = np.ones(len(cards), bool)
    for number, size in enumerate(ROUNDS):
        batches = max(2, round(size * effort))
        latest = np.full((len(cards), batches, len(lookup.first)), np.nan)
        latest[running] = _batches(lookup, packed, cards[running], batches, (salt, number))
        results = np.hstack([results, latest])
        totals = results.sum(axis=2)
        leader = int(np.nanargmax(totals.mean(axis=1)))
        gaps = totals[leader] - totals
        error = gaps.std(axis=1, ddof=1) / np.sqrt(results.shape[1])
        running = gaps.mean(axis=1) <= DROP_BEHIND * error
        if running.sum() == 1:
            break
    return _relative_to_leader(results, leader)


def _relative_to_leader(results: Floats, leader: int) -> Estimates:
    """Each card's points are the leader's, minus its gap on the deals that both have played."""
    lead, lead_noise = _mean(results[[leader]])
    gaps, gap_noise = _mean(results[leader] - results)
    return Estimates(lead - gaps, lead_noise - gap_noise)


def _mean(results: Floats) -> Estimates:
    played = ~np.isnan(results)
    batches = played.sum(axis=1, keepdims=True)
    mean = np.where(played, results, 0).sum(axis=1, keepdims=True) / batches
    noise = np.where(played, results - mean, 0) / np.sqrt(batches * (batches - 1))
    return Estimates(mean[:, 0], noise.sum(axis=2))


@kernel
def sample(
    lookup: Lookup, packed: PackedView, chain: Chain, guess: Guess, cards: Ints, sums: Floats
) -> None:
    """Add to `sums[batch, i, family]` the points from playing `cards[i]` on a batch of deals."""
    us, turn, table = packed.seat, packed.turn, packed.table
    for index in range(-BURN_IN, len(sums) * BATCH):
        gone = draw_guess(lookup, packed, chain, guess, SWAPS if index > -BURN_IN else 0)
        if index >= 0:
            for which, card in enumerate(cards):
                play_out(lookup, guess, us, turn, card, table, gone, sums[index // BATCH, which])
