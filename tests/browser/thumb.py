"""A thumb, which knows a place on the screen and nothing of what is there by the time it lands."""

import time

PLACE = """(control, height) => {
    const middle = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    for (const wanted of [height, 0.5]) {
      scrollBy({ top: middle()[1] - wanted * innerHeight, behavior: "instant" });
      if (control.contains(document.elementFromPoint(...middle()))) break;
    }
    return new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(middle()))));
}"""


class Thumb:
    def __init__(self, widget):
        self.widget, self.page = widget, widget.root.page
        self.screen = self.page.context.new_cdp_session(self.page)

    def aim(self, control, height=2 / 3):
        """Scrolls the control that far down the screen, and says where it is."""
        self.page.bring_to_front()
        self.widget.settled()
        return control.evaluate(PLACE, height)

    def tap(self, place, *gaps, at=None):
        """One tap, and another after each gap in ms. Each is stamped, as a touch screen does, so a
        busy machine can deliver it late but cannot make it a slower tap."""
        at = at or time.time()
        for gap in (0, *gaps):
            at += gap / 1000
            time.sleep(max(at - time.time(), 0))
            for kind, points in ("touchStart", [{"x": place[0], "y": place[1]}]), ("touchEnd", []):
                touch = {"type": kind, "touchPoints": points, "timestamp": at}
                self.screen.send("Input.dispatchTouchEvent", touch)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def double_tap(self, control, gap=180):
        self.tap(self.aim(control), gap)
        return self.widget.ready()
