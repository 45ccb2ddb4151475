"""A finger or the mouse, pressed, moved and let go as the browser's own input."""

from time import time

from tests.render.boards.bench import boxes, middle

PLAYABLE = "#hand :is(button, summary).held"


def held(tile):
    return f'#hand .held:has([data-tile="{tile}"])'


class Pointer:
    def __init__(self, screen):
        self.page, self.at = screen.page, (0, 0)
        self.touches = screen.context.new_cdp_session(screen.page) if screen.touch else None
        self.time = 0

    def press(self, selector):
        self.page.locator(selector).first.click(trial=True)
        self.at, self.time = self._point(selector), time()
        if self.touches:
            self._touch("touchStart")
        else:
            self.page.mouse.move(*self.at)
            self.page.mouse.down()
        return self

    def move(self, *stops, steps=4):
        """To each point, or middle of an element, in turn."""
        for stop in stops:
            (x, y), (to_x, to_y) = self.at, self._point(stop)
            for step in range(1, steps + 1):
                self.at = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
                self._touch("touchMove") if self.touches else self.page.mouse.move(*self.at)
        return self

    def let_go(self):
        self._touch("touchEnd") if self.touches else self.page.mouse.up()

    def drag(self, selector, *stops):
        self.press(selector).move(*stops).let_go()

    def _point(self, where):
        return middle(boxes(self.page, where)[0]) if isinstance(where, str) else where

    def _touch(self, kind):
        points = [] if kind == "touchEnd" else [{"x": self.at[0], "y": self.at[1]}]
        self.time += 0.016  # A finger's pace is the same however busy the machine.
        touch = {"type": kind, "touchPoints": points, "timestamp": self.time}
        self.touches.send("Input.dispatchTouchEvent", touch)
