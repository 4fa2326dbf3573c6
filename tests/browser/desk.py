"""An organiser at the event desk, who also keeps the points on paper."""

from collections import Counter

from playwright.sync_api import expect


class Desk:
    def __init__(self, phone):
        self.phone = phone
        self.event = phone.visit("events/").widget("tournament")

    def begin(self, names, scenario, system="swiss", **fields):
        self.event.fill("roster", "\n".join(names)).choose("scenario", scenario)
        self.event.choose("system", system)
        for name, text in fields.items():
            self.event.fill(name, text)
        self.event.tap("Start the league" if system == "league" else "Draw round 1")
        return self

    def tables(self):
        cards = self.event.root.locator("button.ts-game").all()
        return [
            [each.strip() for each in card.locator(".ts-game__name").all_text_contents()]
            for card in cards
        ]

    def bye(self):
        said = self.event.root.locator("p", has_text="Bye: ").all_inner_texts()
        return [each.removeprefix("Bye: ") for each in said]

    def choose_game(self, name):
        self.event.root.locator("button.ts-game", has_text=name).first.click()
        return self.event.ready()

    def record(self, names, points):
        self.choose_game(names[0])
        for side, vp in enumerate(points):
            self.event.fill(f"vp-{side}", vp)
        return self.event.tap("Record the result")

    def arrive(self, side, name):
        self.event.tap(f"{side.capitalize()}s").unfold(f"Add a {side}").fill("name", name)
        return self.event.tap("Add to the event")

    def drop(self, side, name):
        return self.event.tap(f"{side.capitalize()}s").tap(f"Drop: {name}")

    def column(self, heading, table=0):
        """By entrant, from the standings."""
        shown = self.event.tap("Standings").root.locator(".ts-standings").nth(table)
        expect(shown).to_be_visible()
        at = shown.locator("thead th").all_text_contents().index(heading)
        read = "(rows, at) => rows.map(r => [r.cells[1].firstChild.data, r.cells[at].textContent])"
        return Counter(
            {name: int(n) for name, n in shown.locator("tbody tr").evaluate_all(read, at)}
        )
