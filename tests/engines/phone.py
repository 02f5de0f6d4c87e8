"""A Selenium browser, used by CSS selectors and waited for by conditions."""

from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 30  # Seconds. Other tests may be filling the cores.
# What a page throws while it is being loaded or swapped.
PASSING = [
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoAlertPresentException,
    exceptions.StaleElementReferenceException,
]
IDLE = "body:not(.working, [data-waiting], :has([aria-busy], #guard))"
CENTRE = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
# Makes the guard last a minute, so that a slow machine is in time.
STRETCH_GUARD = """
const wait = setTimeout;
window.setTimeout = (run, pause) => wait(run, pause === 350 ? 60000 : pause);
"""


class Phone:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin
        self.run = driver.execute_script

    def until(self, condition, what=""):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, PASSING)
        return wait.until(lambda _: condition(), what)

    def find(self, selector):
        return self.until(
            lambda: self.driver.find_element(By.CSS_SELECTOR, selector),
            f"nothing is {selector}",
        )

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def open(self, address):
        self.driver.get(self.origin + address)
        self.settle()

    def settle(self):
        """Waits until nothing is on its way, and a redraw has been seen."""
        self.find(IDLE)
        self.until(
            lambda: self.run("return document.readyState") == "complete"
        )

    def expect_text(self, selector, text):
        self.until(
            lambda: text in self.find(selector).get_property("textContent"),
            f"{selector} does not say {text!r}",
        )

    def expect_value(self, selector, value):
        self.until(
            lambda: self.find(selector).get_property("value") == value,
            f"{selector} does not hold {value!r}",
        )

    def expect_focus(self, selector):
        """A bare X server focuses no window, so :focus would match nothing."""
        self.until(
            lambda: (
                self.find(selector) == self.driver.switch_to.active_element
            ),
            f"{selector} does not have the focus",
        )

    def centre(self, selector):
        element = self.find(selector)
        self.run(CENTRE, element)
        return element

    def tap(self, selector):
        self.until(lambda: not self.all("#guard"))
        self.until(
            lambda: self.centre(selector).click() or True,
            f"{selector} cannot be tapped",
        )

    def double_tap(self, selector, redrawn):
        """Taps again at the worst moment: once `redrawn` is on the page."""
        self.settle()
        self.run(STRETCH_GUARD)
        self.gesture().click(self.centre(selector)).perform()
        self.find(redrawn)
        self.gesture().click().perform()
        self.run("arguments[0].remove()", self.find("#guard"))

    def question(self):
        return self.until(lambda: self.driver.switch_to.alert, "no question")

    def press(self, keys):
        self.gesture().send_keys(keys).perform()

    def gesture(self):
        return ActionChains(self.driver, duration=0)

    def assert_fits(self):
        page = "document.documentElement"
        assert self.run(f"return {page}.scrollWidth <= {page}.clientWidth")

    def faults(self):
        """Every script error since the last call, on any page."""
        self.run("window.noteFault('')")  # It fails on an unwatched page.
        noted = self.run("return sessionStorage.faults")
        self.run("sessionStorage.clear()")
        return noted.strip().splitlines()
