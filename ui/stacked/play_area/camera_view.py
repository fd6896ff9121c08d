"""Shows the board from a `Viewpoint`, and moves that by buttons, panning, pinching or the wheel."""

from math import exp

from engine.stacked.board import FULL_SIZE, START_SIZE
from ui.browser.dom import Box, Element, Point
from ui.browser.events import Event
from ui.browser.scope import Scope
from ui.shell.drawing import Redraw
from ui.stacked.model.play_area.camera import STEP, Camera, Pace, Viewpoint

UNSCALED = Camera.fitted(START_SIZE).across
"""The board is laid out for this view, and scaled for every other."""


class CameraView:
    """`root` holds the markup of the `board` and `zoom` macros."""

    def __init__(self, scope: Scope, root: Element, viewpoint: Viewpoint) -> None:
        self._root, self._viewpoint = root, viewpoint
        self._board, self._plane = root.part("board"), root.part("plane")
        self._shown: tuple[Camera, Pace] = viewpoint.camera, "gliding"
        self._limits = True, False
        # A moving camera repaints the whole board, so it sets off once the tiles have been shown.
        self._move_soon = Redraw(scope.after_paint, self._move)
        scope.actions(
            root,
            zoom_in=lambda: self._aim(viewpoint.camera.zoomed(STEP)),
            zoom_out=lambda: self._aim(viewpoint.camera.zoomed(1 / STEP)),
            fit=lambda: self._aim(Camera.fitted(viewpoint.camera.size)),
        )
        scope.on(self._board, "wheel", self._wheel)

    def draw(self) -> None:
        camera = self._viewpoint.camera
        if self._shown != (camera, self._viewpoint.pace):
            self._move_soon()
        if (limits := (camera.is_fitted, camera.is_closest)) != self._limits:
            self._limits = limits
            self._root.control("zoom_out").set_aria(disabled=camera.is_fitted)
            self._root.control("zoom_in").set_aria(disabled=camera.is_closest)

    def _move(self) -> None:
        camera, pace = self._viewpoint.camera, self._viewpoint.pace
        (was, old_pace), self._shown = self._shown, (camera, pace)
        if pace != old_pace:
            self._plane.set_data(pace=pace)
        if camera == was:
            return
        x, y = (-100 * offset / FULL_SIZE for offset in (camera.x, camera.y))
        transform = f"scale({UNSCALED / camera.across:.4f}) translate({x:.3f}%, {y:.3f}%)"
        self._plane.set_style("transform", "" if camera.is_fitted else transform)

    def hold_still(self) -> None:
        """Stop an automatic zoom where it is, so that the square under a finger stays there."""
        if self._viewpoint.pace == "after_a_pause":
            size = self._viewpoint.camera.size
            self._aim(Camera.seen(size, self._board.box(), self._plane.box()), "at_once")

    def hold(self, point: Point | None = None) -> "Hold":
        return Hold(self, self._board.box(), point)

    def follow(self, box: Box, factor: float, before: Point, after: Point) -> None:
        travel = (after.x - before.x) / box.width, (after.y - before.y) / box.width
        camera = self._viewpoint.camera.zoomed(factor, *box.offset_of(before)).panned(*travel)
        self._aim(camera, "at_once")

    def _aim(self, camera: Camera, pace: Pace = "gliding") -> None:
        self._viewpoint.aim(camera, pace)
        self._move()
        self.draw()

    def _wheel(self, event: Event) -> None:
        if self._board.data("gestures") == "scrolls":
            return
        event.prevent_default()
        # A trackpad's pinch arrives as a wheel with Control held, in much smaller steps.
        factor = exp(
            -max(-100, min(event.wheel_distance, 100)) / (100 if event.is_shortcut else 400)
        )
        self.follow(self._board.box(), factor, event.point, event.point)


class Hold:
    """Fingers on the board: one drags it along, and two zoom it as well."""

    def __init__(self, view: CameraView, box: Box, point: Point | None) -> None:
        self._view, self._box = view, box
        self._point = point or box.middle

    def move(self, point: Point) -> None:
        self.pinch(1, self._point, point)
        self._point = point

    def pinch(self, factor: float, before: Point, after: Point) -> None:
        self._view.follow(self._box, factor, before, after)

    def drop(self, point: Point) -> None:
        self.move(point)

    def cancel(self) -> None:
        """The view stays where the fingers left it."""
