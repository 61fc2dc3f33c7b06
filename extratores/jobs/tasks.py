"""The jobs. Each loads its heavy modules only when it runs, which is in the child."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

from extratores.formats.errors import FormatError
from extratores.formats.imported import Imported
from extratores.rules.fairness import Fairness, Teams, improving_fairness
from extratores.rules.opening import Opening, Question, Step, improving_openings
from extratores.rules.opening.playing import routes_of
from extratores.rules.optimiser import Problem, Solution, Wanted, improving_solutions
from extratores.rules.relief import MapData
from extratores.rules.report import Report, report
from extratores.rules.routes import Cell, Route
from extratores.rules.spots import Scene

Clock = Callable[[], float]
# For a solver that stops on time to hand over its last answer.
_HANDOVER_SECONDS = 0.4


def optimise(seconds_left: Clock, problem: Problem) -> Iterator[Solution]:
    return improving_solutions(problem, lambda: seconds_left() - _HANDOVER_SECONDS)


def survey(
    seconds_left: Clock, map_: MapData, small: Wanted, large: Wanted, underwater: Wanted | None
) -> Iterator[Report]:
    yield report(map_, small, large, underwater)


def judge_fairness(seconds_left: Clock, scene: Scene, teams: Teams) -> Iterator[Fairness]:
    return improving_fairness(scene, teams, lambda: seconds_left() - _HANDOVER_SECONDS)


def search_opening(seconds_left: Clock, question: Question, grace: float) -> Iterator[Opening]:
    """It stops by itself `grace` seconds before its deadline."""
    return improving_openings(question, lambda: seconds_left() - grace)


def find_routes(
    seconds_left: Clock, scene: Scene, start: Cell, steps: Sequence[Step]
) -> Iterator[list[Route]]:
    from extratores.rules.walking import Walker

    yield routes_of(start, steps, Walker(scene.map, scene.walking).route)


def read(
    seconds_left: Clock, named_paths: Sequence[tuple[str, Path]]
) -> Iterator[Imported | FormatError]:
    from extratores.formats.bundle import read_maps
    from extratores.formats.features import parse_stock

    stock = files("extratores.formats").joinpath("stock_features.csv").read_text("utf-8")
    with ExitStack() as stack:
        opened = [(name, stack.enter_context(path.open("rb"))) for name, path in named_paths]
        try:
            yield read_maps(opened, parse_stock(stock))
        except FormatError as error:
            yield error
