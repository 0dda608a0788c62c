// Pinching and panning a large board, with the touches that a phone would send.

import { expect } from "@playwright/test";
import { MARKED, PHONE, test } from "./visitor";

/** Lan, at a new match of Caro on a phone. */
async function phoneAt(visitor, size) {
  const lan = await visitor(PHONE);
  await lan.host({ game: "caro", options: { size }, first: "host" });
  const device = await lan.page.context().newCDPSession(lan.page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: touchPoints.map((point, id) => ({ ...point, id })),
    });
  const middleOf = async (part) => {
    const { x, y, width, height } = await part.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const field = () => lan.page.locator(".board-field").boundingBox();
  return {
    lan,
    field,
    touch,
    middleOf,
    /** How many cells fit across the field. */
    span: async () => (await field()).width / (await lan.cell("a1").boundingBox()).width,
    async pinch({ x, y }, from, to) {
      const apart = (gap) => [-1, 1].map((way) => ({ x: x + (way * gap) / 2, y }));
      await touch("touchStart", apart(from)[0]);
      await touch("touchStart", ...apart(from));
      for (const gap of [(from + to) / 2, to]) await touch("touchMove", ...apart(gap));
      await touch("touchEnd");
    },
    async tap(point) {
      await touch("touchStart", point);
      await touch("touchEnd");
    },
    async isInSight(cell) {
      const { x, y, width } = await lan.cell(cell).boundingBox();
      const box = await field();
      const offsets = [x - box.x, y - box.y];
      return offsets.every((offset) => offset > -1 && offset + width < box.width + 1);
    },
  };
}

const PREVIEWED = ":is([data-ghost], [data-proposed], [data-pointed])";

test("a large board is pinched and panned with no move made, and a tap then hits its cell", async ({
  visitor,
}) => {
  const { lan, field, touch, middleOf, span, pinch, tap } = await phoneAt(visitor, 20);
  const centre = await middleOf(lan.cell("h12"));
  await pinch(centre, 60, 120);
  await expect.poll(span).toBeCloseTo(10, 1);
  expect((await middleOf(lan.cell("h12"))).x).toBeCloseTo(centre.x, 0);

  // The cell travels with the finger, so the pan ends on the cell where it began.
  await touch("touchStart", centre);
  expect(await lan.cells(PREVIEWED)).toEqual([]);
  const moved = { x: centre.x + 40, y: centre.y - 50 };
  await touch("touchMove", moved);
  await expect.poll(async () => (await middleOf(lan.cell("h12"))).y).toBeCloseTo(moved.y, 0);
  await touch("touchEnd");
  expect(await lan.cells(`:is(${PREVIEWED}, ${MARKED})`)).toEqual([]);
  const labelled = (strip, text) =>
    middleOf(lan.page.locator(strip).getByText(text, { exact: true }));
  expect((await labelled(".board-files", "h")).x).toBeCloseTo(moved.x, 0);
  expect((await labelled(".board-ranks", "12")).y).toBeCloseTo(moved.y, 0);
  const page = () => [visualViewport.scale, scrollX, scrollY, innerWidth];
  expect(await lan.page.evaluate(page)).toEqual([1, 0, 0, PHONE.viewport.width]);

  // Most of this cell is out of sight, and it must not slip away between the two taps.
  const sliver = { x: (await field()).x + 3, y: moved.y };
  await tap(sliver);
  await lan.expectCells("[data-proposed]", "c12");
  await tap(sliver);
  await lan.expectMoves("c12");

  await pinch(centre, 160, 40);
  await expect.poll(span).toBeCloseTo(20, 1);
  expect((await lan.cell("a20").boundingBox()).x).toBeCloseTo((await field()).x, 0);
});

test("the other's move and the keyboard's cursor are brought into sight", async ({ visitor }) => {
  const { lan, middleOf, span, pinch, isInSight } = await phoneAt(visitor, 15);
  await lan.act(lan.matchPath, { type: "move", move: "c3", turn: 0 });
  const minh = await visitor();
  await minh.act(lan.matchPath, { type: "join", name: "Minh" });
  await expect(lan.seat(1)).toContainText("Minh");
  await lan.expectCells(MARKED, "c3");
  await pinch(await middleOf(lan.cell("c3")), 40, 120);
  await expect.poll(span).toBeCloseTo(7, 1);

  expect(await isInSight("o15")).toBe(false);
  await minh.act(lan.matchPath, { type: "move", move: "o15", turn: (await lan.serverView()).turn });
  await expect.poll(() => isInSight("o15")).toBe(true);

  expect(await isInSight("e5")).toBe(false);
  await lan.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowDown");
  await expect(lan.cell("e5")).toBeFocused();
  await expect.poll(() => isInSight("e5")).toBe(true);
  expect(await span()).toBeCloseTo(7, 1);
});

test("a smaller board is left to the browser", async ({ visitor }) => {
  const { lan, middleOf, span, pinch } = await phoneAt(visitor, 14);
  await pinch(await middleOf(lan.cell("g7")), 60, 200);
  await expect.poll(() => lan.page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
  expect(await span()).toBeCloseTo(14, 1);
});
