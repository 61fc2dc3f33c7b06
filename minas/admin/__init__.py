from minas.admin import rounds, wallets

__all__ = ["rounds", "wallets"]
