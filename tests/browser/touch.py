import time


def flick(page, start, end):
    """A drag that lifts the finger at speed, however busy the machine is."""
    screen, began = page.context.new_cdp_session(page), time.time()
    for step, (kind, points) in enumerate([("Start", [start]), ("Move", [end]), ("End", [])]):
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": began + step / 100}
        screen.send("Input.dispatchTouchEvent", event)


def freeze_event_times(page):
    """Each press now comes at once after the one before, however busy the machine is."""
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
