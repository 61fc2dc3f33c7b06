from django.urls import path

from site_config.api.views import router
from sudoku.api import play as api
from sudoku.api.challenges import ChallengeViewSet
from sudoku.api.offline import OfflinePuzzlesView
from sudoku.api.trainer import ExerciseViewSet, TechniqueViewSet
from sudoku.views import challenges, importing, play, printing, profile, replays, teaching, trainer

app_name = "sudoku"
urlpatterns = [
    path("", play.index, name="index"),
    path("games/<uuid:game_id>/review/", teaching.review, name="review"),
    path("games/<uuid:game_id>/replay/", replays.replay, name="replay"),
    path("challenges/", challenges.index, name="challenges"),
    path("challenges/<str:link>/", challenges.challenge, name="challenge"),
    path("techniques/", teaching.techniques, name="techniques"),
    path("trainer/", trainer.trainer, name="trainer"),
    path("offline/", play.offline, name="offline"),
    path("import/", importing.import_puzzle, name="import"),
    path("print/", printing.print_sheet, name="print"),
    path("profile/", profile.profile, name="profile"),
]

_routes = router()
_routes.register("presets", api.PresetViewSet, basename="preset")
_routes.register("games", api.GameViewSet, basename="game")
_routes.register("challenges", ChallengeViewSet, basename="challenge")
_routes.register("techniques", TechniqueViewSet, basename="technique")
_routes.register("exercises", ExerciseViewSet, basename="exercise")
api_urlpatterns = [
    *_routes.urls,
    path("offline-puzzles/", OfflinePuzzlesView.as_view(), name="offline-puzzles"),
    path("streak/", api.StreakView.as_view(), name="streak"),
    path("analyse/", api.AnalyseView.as_view(), name="analyse"),
]
