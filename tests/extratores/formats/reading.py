import io
from importlib.resources import files

from extratores.formats.bundle import read_maps
from extratores.formats.features import parse_stock

STOCK = parse_stock((files("extratores.formats") / "stock_features.csv").read_text())


def read(sent):
    return read_maps([(name, io.BytesIO(data)) for name, data in sent.items()], STOCK)
