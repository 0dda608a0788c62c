// How a review comes in, and how longer thought corrects it.
import { expect } from "@playwright/test";
import { PHONE, test } from "./visitor";

const WORKER = /assets\/.*worker-/;

test("a review uses every core, and keeps only one worker once it is done", async ({ visitor }) => {
  const lan = await visitor();
  await lan.page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }),
  );
  let started = 0;
  lan.page.on("worker", () => started++);
  await lan.page.goto("/review#game=caro&moves=f6+f7+g6+g5+e6+a1");
  await expect.poll(() => [started, lan.page.workers().length]).toEqual([2, 1]);
  await expect(lan.page.getByRole("progressbar")).toBeHidden();

  const [graph, commentary] = await Promise.all(
    [lan.page.getByRole("slider"), lan.panel.getByRole("status")].map((part) => part.boundingBox()),
  );
  expect([graph.x, graph.width]).toEqual([commentary.x, commentary.width]);

  await lan.link("Back").press("Enter");
  await expect.poll(() => lan.page.workers()).toEqual([]);
});

test("a game that opens on a turning point, and has no result, still gives its accuracy", async ({
  visitor,
}) => {
  const lan = await visitor(PHONE);
  const start = encodeURIComponent("6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30");
  await lan.page.goto(
    `/review#game=chess&o.variant=classic&start=${start}&moves=h2h3+h7h6+a1a2+g8h7`,
  );
  await expect(lan.panel).toContainText("h3 misses mate in 1.");
  await lan.press("End");
  await expect(lan.panel).toContainText(/Accuracy: white\s\d\d%, black\s\d+%/);
});

test("Think longer corrects the verdict under its list", async ({ visitor }) => {
  const lan = await visitor(PHONE);
  await lan.page.goto("/review#game=chess&o.variant=classic&moves=f2f3+e7e5+g2g4+d8h4");
  await lan.page.getByRole("slider").fill("2");
  await expect(lan.headline).toHaveText(/Turning point \d of/);
  await expect(lan.panel).toContainText("g4 allows mate in 1.");

  // A new worker now clears the move, which no real one would.
  const ranking = {
    candidates: [{ move: "g2g4", share: 0.4, line: ["g2g4"] }],
    appraisal: { best: "g2g4", withBest: 0.4, withPlayed: 0.4, refutation: [] },
  };
  const answer = `{ id: data.id, type: "RAW", value: ${JSON.stringify(ranking)} }`;
  await lan.page.context().route(WORKER, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `onmessage = ({ data }) => postMessage(${answer});`,
    }),
  );
  await lan.button("Think longer").press("Enter");
  await expect(lan.dialog.getByRole("listitem")).toHaveText([/g4 40%/]);
  await lan.press("Escape");
  await expect(lan.panel).toContainText("g4 was no mistake. The computer would play g4.");
  await expect(lan.headline).toHaveText("After 1… e5");
});

test("a review that could not start is tried again, and says nothing of swap2's opening", async ({
  visitor,
}) => {
  const lan = await visitor(PHONE);
  await lan.page.context().route(WORKER, (route) => route.abort());
  await lan.page.goto("/review#game=caro&o.opening=swap2&moves=f6+a1+g6+swap");
  await expect(lan.panel).toContainText("The computer could not start");
  await lan.page.context().unroute(WORKER);
  await lan.button("Try again").press("Enter");
  await expect(lan.panel).toContainText("This game had no turning points.");

  const graph = lan.page.getByRole("slider");
  await graph.fill("3");
  await expect(lan.panel).toContainText("The sides are not chosen yet.");
  await expect(graph).toHaveAttribute("aria-valuetext", /^Move \d\. $/);
  await graph.fill("4");
  await expect(lan.panel).toContainText("The computer would play");
});
