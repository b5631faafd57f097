"""What must hold on every screen. With `--screenshots FOLDER`, each is saved there too."""

from pathlib import Path

import pytest

from tests.browser.tour import SETTINGS, TOURS

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

AXE_FINDS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.map(
    ({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`
)"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, select")]
    .filter((each) => each.checkVisibility() && !each.matches(".for-screen-readers"))
    .filter((each) => each.ariaDisabled !== "true")
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => `too small to tap: ${each.outerHTML.slice(0, 120)}`)"""
SPILLS_AT_DOUBLE_TEXT = """() => {
    const root = document.documentElement;
    root.style.fontSize = "200%";
    const spilled = [...document.querySelectorAll("button, a, input, select, h1, h2, p")]
        .filter((each) => each.checkVisibility() && !each.closest(".for-screen-readers"))
        .filter((each) => each.getBoundingClientRect().right > root.clientWidth + 1)
        .map((each) => `off the side at 200% text: ${each.outerHTML.slice(0, 120)}`);
    root.style.fontSize = "";
    return spilled;
}"""
SCROLLS = """() => [document.documentElement, ...document.querySelectorAll("main *")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1)
    .filter((each) => !each.matches(".chat-thread"))
    .filter((each) => !each.parentElement || getComputedStyle(each).overflowY === "auto")
    .map((each) => `scrolls on the TV: ${each.className}`)"""


def faults(name, page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    checks = [SCROLLS] if name.startswith("tv-") else [SMALL_TARGETS, SPILLS_AT_DOUBLE_TEXT]
    return [f"{name}: {fault}" for check in (AXE_FINDS, *checks) for fault in page.evaluate(check)]


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize("setting", SETTINGS)
def test_every_screen_is_accessible_and_fits(open_room, request, setting, tour):
    names, device = SETTINGS[setting]
    folder, found = request.config.getoption("--screenshots"), []
    if setting == "tablet" and not folder:
        pytest.skip("only for screenshots: a tablet has the phone's layout with more room")

    def look(name, page):
        if folder:
            page.wait_for_timeout(200)
            page.screenshot(path=Path(folder, setting, f"{name}.png"))
        found.extend(faults(name, page))

    tour(open_room, look, names, reduced_motion="reduce", **device)
    assert not found, "\n".join(found)


def test_the_checks_find_a_bad_screen(phone):
    page = phone("/")
    page.locator(".front-game").first.wait_for()
    page.evaluate("""() => {
        const bad = document.querySelector("main").appendChild(document.createElement("button"));
        Object.assign(bad.style, {width: "20px", height: "20px", marginLeft: "20rem"});
    }""")
    found = " ".join(faults("front", page))
    assert "button-name" in found and "too small" in found and "off the side" in found
