ROOT = "/api/v1/extratores/"


def deposit(x, y, metal=112, width=3, height=3):
    return {"x": x, "y": y, "width": width, "height": height, "metal": metal}


def map_body(**changes):
    body = {"name": "Lua", "width": 20, "height": 10, "surface_metal": 3}
    return body | {"deposits": [deposit(1, 1), deposit(6, 1), deposit(11, 1)]} | changes


def many_deposits(count):
    return [deposit(4 * (n % 500), 4 * (n // 500), n % 256) for n in range(count)]


def refusal(response):
    return response.status_code, response.json()["code"]


def spot(x, y, slug="armmex"):
    return {"type": slug, "x": x, "y": y}


def overlap(one, other):
    return -one.size < one.x - other.x < other.size and -one.size < one.y - other.y < other.size
