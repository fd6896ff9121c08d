"""A player's hands and eyes, through WebDriver."""

from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from engine.stacked.tiles import as_held

PATIENCE = 60

MIDDLE_IF_IN_REACH = """
const [element] = arguments;
const moving = document.getAnimations().some(
    (a) => a.playState === "running" && a.effect.getComputedTiming().endTime < Infinity);
if (moving || element.matches(":disabled, [aria-disabled=true]")) return null;
const { x, y, width, height } = element.getBoundingClientRect();
const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
return element.contains(document.elementFromPoint(...middle)) ? middle : null;
"""


class Player:
    def __init__(self, driver, pointer, host):
        self.driver = driver
        self.host = host
        self._pointer = pointer

    def until(self, condition, what):
        ignored = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, ignored)
        return wait.until(lambda _: condition(), f"Still waiting for {what}")

    def all(self, selector):
        return self.driver.find_elements(
            By.XPATH if selector[0] == "/" else By.CSS_SELECTOR, selector
        )

    def see(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def read(self, selector):
        return [element.get_property("textContent").strip() for element in self.all(selector)]

    def expect_text(self, selector, *texts):
        self.until(lambda: self.read(selector) == list(map(str, texts)), f"{texts} in {selector}")

    def launch(self, route=""):
        self.driver.get("about:blank")
        self.driver.get(self.host.url + route)
        self.see("html[data-ready]")

    def reload(self):
        self.driver.refresh()
        self.see("html[data-ready]")

    def _middle(self, selector):
        def in_reach():
            points = (self.driver.execute_script(MIDDLE_IF_IN_REACH, e) for e in self.all(selector))
            return next(filter(None, points), None)

        return self.until(in_reach, f"{selector} to be in reach")

    def _stroke(self, start, *rest):
        actions = ActionBuilder(self.driver, PointerInput(self._pointer, "hand"), duration=0)
        actions.pointer_action.move_to_location(*start).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def tap(self, selector):
        self._stroke(self._middle(selector))

    def drag(self, source, target):
        start, end = self._middle(source), self._middle(target)
        self._stroke(start, [(a + b) // 2 for a, b in zip(start, end, strict=True)], end)

    def press(self, name):
        named = f'[normalize-space()="{name}" or @aria-label="{name}"]'
        self.tap(f"//*[self::button or self::a]{named}")

    def play_word(self, play, by):
        for row, col, tile in play:
            held = f'[data-rack] [data-tile="{as_held(tile)}"]'
            square = f'main [data-square="{row},{col}"]'
            self.fit_board()
            if by == "drag":
                self.drag(held, square)
            else:
                self.tap(held)
                self.tap(square)
            if tile.islower():
                self.press(tile.upper())
            self.see(f'{square} [data-tile="{tile}"]')
        self.press("Play word")

    def fit_board(self):
        if self.all('[data-action="zoom_out"]:not([aria-disabled="true"])'):
            self.press("Fit whole board")
