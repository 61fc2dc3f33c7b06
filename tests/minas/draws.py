"""Seeds on which every implementation of the draw must agree."""

import random

# Server seed, client seed, the start of the commitment, index, layout.
VECTORS = [
    ("0" * 64, "abc", "60e05bd1b195af2f", 269, (7, 8, 10)),
    ("f" * 64, "sorte", "df0790f236013511", 720, (4, 8, 9, 12)),
    ("0123456789abcdef" * 4, "ação", "a8ae6e6ee929abea", 1559, (4, 6, 9, 12, 13)),
]


def seeded_cases(count=1000):
    """(server seed, client seed, mines), with messages on both sides of SHA-256's block edges."""
    rng = random.Random(5)
    alphabets = ["abcXYZ019 :-\"'<&\\", "aç ãÉe\u0301地💎"]
    return [
        (
            rng.randbytes(32).hex(),
            "".join(rng.choices(rng.choice(alphabets), k=rng.randint(1, 64))),
            rng.choice([3, 4, 5]),
        )
        for _ in range(count)
    ]
