from minas.models.rounds import NextSeed, Round, Statistics, new_server_seed
from minas.models.wallets import LedgerEntry, Wallet

__all__ = ["LedgerEntry", "NextSeed", "Round", "Statistics", "Wallet", "new_server_seed"]
