from collections.abc import Iterator


def mismatches() -> Iterator[str]:
    raise NotImplementedError
