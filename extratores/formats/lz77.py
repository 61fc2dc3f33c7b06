"""The older of the two compressions in the game's archives."""

RING = 4096


def unpack(packed: bytes, length: int) -> bytes:
    """Raises ValueError unless the stream ends properly, after exactly `length` bytes.

    >>> unpack(bytes.fromhex("18 41 42 43 14 00 00 00"), 9)
    b'ABCABCABC'
    """
    # The output doubles as the ring: a ring of zeros leads it, and writing starts at position 1.
    lead = RING + 1
    out = bytearray(lead)
    at = 0
    try:
        while len(out) - lead <= length:
            control = packed[at]
            at += 1
            for bit in (1, 2, 4, 8, 16, 32, 64, 128):
                if not control & bit:
                    out.append(packed[at])
                    at += 1
                    continue
                item = packed[at] | packed[at + 1] << 8
                at += 2
                if item < 16:
                    if len(out) - lead != length:
                        raise ValueError("wrong length")
                    return bytes(out[lead:])
                count = (item & 15) + 2
                back = (len(out) - (item >> 4)) % RING or RING
                if back > count:
                    out += out[-back : count - back]
                else:
                    out += (out[-back:] * count)[:count]
    except IndexError:
        raise ValueError("no end mark") from None
    raise ValueError("too long")
