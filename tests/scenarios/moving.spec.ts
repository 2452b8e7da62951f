import { expect } from "@playwright/test";
import { middleOf, numbered, test } from "../support/visitor";

test("a card is dragged with the mouse, while the others and the map's path make way", async ({
  page,
  site,
  visitor,
}) => {
  await page.goto(site.url);
  const path = visitor.map.locator("polyline");
  const before = await path.getAttribute("points");
  const [first, second, third] = await Promise.all([0, 1, 2].map((place) => middleOf(visitor.cards.nth(place))));
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(third.x, third.y, { steps: 8 });
  await expect(path).not.toHaveAttribute("points", before ?? "");
  await expect.poll(async () => (await middleOf(visitor.cards.nth(1))).y).toBeLessThan(second.y - 50);
  await page.mouse.up();
  await visitor.expectLetters("BCADE");
});

test("Escape puts a dragged card back", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  const start = await middleOf(visitor.button("Drag A"));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x, start.y + 200, { steps: 4 });
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect.poll(() => middleOf(visitor.button("Drag A"))).toEqual(start);
  await visitor.expectLetters("ABCDE");
});

test("buttons and keys move a card, keep the focus on it, and announce the move", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await visitor.button("Move B down").click();
  await page.keyboard.press("Enter");
  await visitor.expectLetters("ACDBE");
  await expect(visitor.button("Move B down")).toBeFocused();
  await expect(page.getByRole("status").filter({ hasText: "B is now in place 4 of 5." })).toBeAttached();
  await visitor.button("Drag E").focus();
  for (const key of ["Home", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
  await visitor.expectLetters("AECDB");
  await expect(visitor.button("Drag E")).toBeFocused();
});

test("cards and points light each other", async ({ page, site, visitor }) => {
  await page.goto(site.url);
  await expect(visitor.map.locator(".dot")).toHaveCount(5);
  await visitor.cards.nth(2).hover();
  await expect(visitor.map.locator(".dot.lit")).toHaveText("C");
  await visitor.map.locator(".dot", { hasText: "E" }).hover();
  await expect(page.locator(".card.lit .badge")).toHaveText("E");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a handle held at the bottom edge reaches place 12, a swipe on the text scrolls, and a long press drags", async ({
    page,
    site,
    visitor,
  }) => {
    await page.goto(site.url);
    await visitor.paste(numbered(12).join(" "));
    const screen = await page.context().newCDPSession(page);
    const slide = async ({ x, y }: { x: number; y: number }, to: number, untilHeld = false) => {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      if (untilHeld) await expect(page.locator(".card.held")).toBeVisible();
      for (let step = 1; step <= 10; step++) {
        await screen.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x, y: y + ((to - y) * step) / 10 }],
        });
      }
    };
    const lift = () => screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await slide(await middleOf(visitor.button("Drag A")), 660);
    await expect.poll(async () => (await middleOf(visitor.button("Drag L"))).y).toBeLessThan(480);
    await lift();
    await visitor.expectLetters("BCDEFGHIJKLA");

    const scrolled = await page.evaluate(() => scrollY);
    await slide({ x: 180, y: 200 }, 500);
    await lift();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled - 100);
    await visitor.expectLetters("BCDEFGHIJKLA");

    await page.reload();
    await visitor.cards.first().scrollIntoViewIfNeeded();
    await slide(await middleOf(visitor.cards.first().locator("p")), (await middleOf(visitor.cards.nth(2))).y, true);
    await lift();
    await visitor.expectLetters("CDBEFGHIJKLA");
  });
});
