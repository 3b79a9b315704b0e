"""Proof that a deck was fixed before play."""

from hashlib import sha256

from engine.cards import Cards, write_cards

# A hash may be shortened to this many leading digits, and no fewer.
SHORT_HASH = 16


def deck_hash(deck: Cards, salt: str) -> str:
    """SHA-256 of the salt and the cards in notation, all separated by single spaces.

    While the salt is secret and random, the hash tells nothing about the deck.
    """
    return sha256(f"{salt} {write_cards(deck)}".encode()).hexdigest()
