"""A visitor whose browser Selenium drives. Selenium waits for nothing, so every step here does."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.visitors import Reader

PATIENCE = 60  # seconds

# A push may redraw an element, or a page may go, between two commands of the driver.
_PASSING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
# A tap is aimed at a point, so it waits until nothing is left that could move its target.
_FIND = """
    const [selector, words] = arguments;
    const connecting = document.querySelector("#connection[data-state=connecting]");
    if (document.readyState !== "complete" || document.fonts.status !== "loaded") return null;
    if (connecting || document.querySelector(".htmx-request, .htmx-settling")) return null;
    const view = document.querySelector("dialog[open]") ?? document.body;
    const says = (one) => one.innerText.trim().split("\\n")[0].trim() === words;
    const found = [...view.querySelectorAll(selector)]
      .find((one) => one.checkVisibility() && !one.disabled && (!words || says(one)));
    found?.scrollIntoView({ block: "center" });
    return found?.control ?? found;
"""


class DrivenVisitor(Reader):
    def __init__(self, driver, language):
        super().__init__(language)
        self.driver = driver

    def finds(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def waits(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, ignored_exceptions=_PASSING)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            shown = self.finds("document.body.innerText")
            raise AssertionError(f"Waited in vain for {what}. The page says:\n{shown}") from None

    def touches(self, selector, text=""):
        """Taps the first such element whose first line is this text, and returns it."""

        def touch():
            if found := self.driver.execute_script(_FIND, selector, text):
                found.click()
            return found

        return self.waits(touch, f"{selector} {text}")

    def taps(self, words):
        self.touches("button, a", self.says(words))

    def sends(self, words):
        """Taps what leaves the page, and waits for the next one."""
        self.finds("window.isLeft = true")
        self.taps(words)
        arrived = "!window.isLeft && document.readyState === 'complete'"
        self.waits(lambda: self.finds(arrived), f"the page after {words}")
        assert self.finds("document.documentElement.scrollWidth <= innerWidth"), "too wide"

    def types(self, label, text):
        self.touches("label", self.says(label)).send_keys(text)

    def sees(self, words, **details):
        text = self.says(words, **details)
        self.waits(lambda: text in self.finds("document.body.innerText"), text)

    def has_connection(self, state):
        sign = "document.getElementById('connection').dataset.state"
        self.waits(lambda: self.finds(sign) == state, f"the connection to be {state}")
