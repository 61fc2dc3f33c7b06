PROBE = "/healthz?probe"


def intercept(page, pattern, handler, **options):
    """`page.route`, once in force: on a busy machine Chromium lets the next request slip by."""
    page.route(pattern, handler, **options)
    if page.url == "about:blank":
        return
    page.route(lambda url: url.endswith(PROBE), lambda route: route.fulfill(status=204), times=1)
    page.evaluate("async (url) => { while ((await fetch(url)).status !== 204); }", PROBE)


def lose_answer(route):
    """For `intercept`: the server does the work, and the page never hears of it."""
    route.fetch()
    route.abort()


def stop_losing_answers(page):
    """`page.unroute` would let through a request that `lose_answer` is still holding."""
    page.unroute_all(behavior="wait")
