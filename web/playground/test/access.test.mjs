import assert from "node:assert/strict";
import { visit } from "./site.mjs";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

visit("the keyboard alone paints, moves an end, sets a cap and undoes", {}, async (you) => {
  await you.blank(3, 5);
  const tabTo = async (control) => {
    for (let tabs = 0; tabs < 60; tabs++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await you.keys("Tab");
    }
    assert.fail(`Tab never comes to ${control}`);
  };
  await tabTo(you.map);
  await you.keys("p", "ArrowRight", "ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown");
  await you.sees("No route");
  assert.equal(await you.page.locator('.readout[aria-live="polite"]').innerText(), "2,2 · pit");
  await you.keys("Control+z");
  await you.sees("cost 6, 6 moves");
  await you.keys("Control+y", "g", "ArrowRight", "Space");
  await tabTo(you.page.getByRole("button", { name: "One more jump" }));
  await you.keys("Enter");
  assert.equal(await you.sees("cost 4, 4 moves, 1 jump"), "From 0,0 to 2,3");
});

visit("a finger paints, and two zoom without painting", PHONE, async (you) => {
  await you.blank(6, 12);
  const screen = await you.page.context().newCDPSession(you.page);
  const touch = async (type, ...cells) => {
    const points = await Promise.all(cells.map((cell) => you.at(...cell)));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };
  await touch("touchStart", [0, 3]);
  await touch("touchMove", [5, 3]);
  await touch("touchEnd");
  await you.sees("cost 16, 16 moves, 1 break");
  await touch("touchStart", [2, 5]);
  await touch("touchStart", [2, 5], [2, 7]);
  await touch("touchMove", [2, 4], [2, 8]);
  await touch("touchEnd");
  const { level, camera } = await you.session();
  assert.deepEqual(level.cells, Array(6).fill("000100000000"));
  assert.ok(Math.abs(camera.zoom - 2) < 0.1, `zoom ${camera.zoom}`);
});

visit(
  "it speaks the browser's language, remembers another, and fits a phone",
  { ...PHONE, locale: "ko-KR" },
  async (you) => {
    const widths = () => you.page.evaluate(() => [document.documentElement.lang, document.documentElement.scrollWidth]);
    await you.sees("비용 38, 이동 38번, 벽 부수기 1번, 점프 1번");
    assert.deepEqual(await widths(), ["ko", 360]);
    await you.choose("English");
    await you.page.reload();
    await you.sees("cost 38, 38 moves, 1 break, 1 jump");
    assert.deepEqual(await widths(), ["en", 360]);
  },
);
