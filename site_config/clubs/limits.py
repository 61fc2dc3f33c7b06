from site_config.accounts.rate_limits import Limit

MAX_MEMBERS = 500
MAX_CLUBS_PER_PLAYER = 50
UNVISITED_DAYS = 730

NEW_CLUBS = Limit(name="new clubs", seconds=3600, per_player=60, per_address=60)
# A whole school may follow its invitations from one address.
INVITATIONS = Limit(name="club invitations", seconds=600, per_player=60, per_address=2000)
EXPORTS = Limit(name="club exports", seconds=600, per_player=60, per_address=60)
