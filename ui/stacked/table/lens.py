"""Points the camera at the board: its buttons, panning, pinching and the wheel."""

from math import exp

from engine.stacked.board import FULL_SIZE, START_SIZE
from ui.browser.dom import Element, Point
from ui.browser.events import Event
from ui.browser.scope import Scope
from ui.stacked.model.camera import STEP, Camera
from ui.stacked.table.board_view import BoardView

UNSCALED = Camera.fitted(START_SIZE).across
"""The board is laid out for this view, and scaled for every other."""


class Lens:
    """`root` holds the markup of the `zoom` macro."""

    def __init__(self, scope: Scope, root: Element, view: BoardView) -> None:
        self.camera = Camera.fitted(START_SIZE)
        self._root = root
        self._view = view
        scope.actions(
            root,
            zoom_in=lambda: self.aim(self.camera.zoomed(STEP)),
            zoom_out=lambda: self.aim(self.camera.zoomed(1 / STEP)),
            fit=self.fit,
        )
        scope.on(view.element, "wheel", self._wheel)

    def fit(self) -> None:
        self.aim(Camera.fitted(self._view.board.size))

    def aim(self, camera: Camera, follows_finger: bool = False) -> None:
        was, self.camera = self.camera, camera
        if camera == was:
            return
        x, y = (-100 * offset / FULL_SIZE for offset in (camera.x, camera.y))
        transform = f"scale({UNSCALED / camera.across:.4f}) translate({x:.3f}%, {y:.3f}%)"
        self._view.plane.set_style("transition", "none" if follows_finger else "")
        self._view.plane.set_style("transform", "" if camera.is_fitted else transform)
        if (camera.is_fitted, camera.is_closest) != (was.is_fitted, was.is_closest):
            self._root.control("zoom_out").set_aria(disabled=camera.is_fitted)
            self._root.control("zoom_in").set_aria(disabled=camera.is_closest)

    def hold(self, point: Point | None = None) -> "Hold":
        return Hold(self, self._view.element, point)

    def _wheel(self, event: Event) -> None:
        event.prevent_default()
        # A trackpad's pinch arrives as a wheel with Control held, in much smaller steps.
        factor = exp(
            -max(-100, min(event.wheel_distance, 100)) / (100 if event.is_shortcut else 400)
        )
        self.hold().pinch(factor, event.point, event.point)


class Hold:
    """Fingers on the board: one drags it along, and two zoom it as well."""

    def __init__(self, lens: Lens, board: Element, point: Point | None) -> None:
        self._lens = lens
        self._box = board.box()
        self._point = point or self._box.middle

    def move(self, point: Point) -> None:
        self.pinch(1, self._point, point)
        self._point = point

    def pinch(self, factor: float, before: Point, after: Point) -> None:
        middle, side = self._box.middle, self._box.width
        about = (before.x - middle.x) / side, (before.y - middle.y) / side
        travel = (after.x - before.x) / side, (after.y - before.y) / side
        camera = self._lens.camera.zoomed(factor, *about).panned(*travel)
        self._lens.aim(camera, follows_finger=True)

    def drop(self, point: Point) -> None:
        self.move(point)

    def cancel(self) -> None:
        """The view stays where the fingers left it."""
