"""Every page can be read on the narrowest phone, light or dark."""

import pytest

from tableside import project

AXE = project.node_modules() / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_breaks_wcag_or_scrolls_sideways(new_phone, site_folder, scheme):
    phone = new_phone(color_scheme=scheme, viewport={"width": 320, "height": 640})
    phone.page.add_init_script(path=AXE)
    # Calculators arrive already drawn, so reading is checked without the wait for Python.
    phone.page.context.route("**/assets/runtime/**", lambda route: None)
    problems = {}
    for file in sorted(site_folder.rglob("index.html")):
        path = file.relative_to(site_folder).as_posix().removesuffix("index.html")
        problems[path] = phone.visit(path).page.evaluate(VIOLATIONS)
        if phone.page.evaluate("document.body.scrollWidth > innerWidth"):
            problems[path].append("scrolls sideways")

    page = phone.visit("necromunda/tourney/").page
    for opener in ("a.ts-term", '.md-header [for="__drawer"]', '.md-header [for="__search"]'):
        page.locator(opener).first.tap()
        if "search" in opener:
            page.locator(".md-search__input").fill("victory")
            page.locator(".md-search-result__link").first.wait_for()
        page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
        problems[opener] = page.evaluate(VIOLATIONS)
        page.keyboard.press("Escape")
    assert {path: found for path, found in problems.items() if found} == {}
