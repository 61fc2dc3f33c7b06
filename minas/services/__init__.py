"""Every change of state in Minas, one transaction each.

Each locks its owner before any other row. The standings and idempotency keys take that lock too,
so no two transactions can wait for each other.
"""
