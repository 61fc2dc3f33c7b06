"""How much may be stored or computed. docs/limits.md lists these."""

MAP_SIDE = 2048
DEPOSITS = 20_000
# Overlaps count again, since drawing a map paints each deposit in turn.
DEPOSIT_CELLS = 4 * MAP_SIDE**2
DEPOSITS_FILE_BYTES = 4 * 2**20
MAPS_PER_PLAYER = 100
DEPOSITS_PER_PLAYER = 200_000
# As stored, compressed. The largest map's relief takes 8 MB at worst.
RELIEF_BYTES_PER_PLAYER = 64 * 2**20
MAPS_PER_GUEST = 5
DEPOSITS_PER_GUEST = 5000
RELIEF_BYTES_PER_GUEST = 4 * 2**20
PLANS_PER_PLAYER = 200
PLANS_PER_GUEST = 30
PLACEMENTS_PER_PLAN = 1000
TYPES_ASKED_FOR = 1000
NAME_LENGTH = 100
FOOTPRINT_SIDE = 16
SIMULATED_SECONDS = 6 * 60 * 60
# Seconds times extractors.
SIMULATION_WORK = 4_000_000
ENERGY = 10**9
HORIZON_SECONDS = 6 * 60 * 60
OPENING_SECONDS = 1800
OPENING_STEPS = 200
OPENING_STORES = 100_000
# Starts times cells: judging fairness walks from each start to every cell.
WALKED_CELLS = 12 * MAP_SIDE**2
