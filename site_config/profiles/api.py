from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from site_config.api.views import ApiView
from site_config.profiles import services
from site_config.profiles.serializers import ProfileSerializer


class ProfileView(ApiView):
    permission_classes = [AllowAny]
    serializer_class = ProfileSerializer

    def get(self, request: Request, username: str) -> Response:
        """What the boards tell of one player. 404 for one who opted out or is banned."""
        player = services.public_player(username)
        profile = {
            "player": player,
            "standings": services.standings_of(player),
            "games": {game.slug: share for game, share in services.shares_of(player)},
        }
        return Response(self.get_serializer(profile).data)
