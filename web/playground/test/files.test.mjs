import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visit } from "./site.mjs";

const CELLAR = "cost 38, 38 moves, 1 break, 1 jump";

async function open(you, files) {
  await you.press("Open");
  const chosen = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
  await you.page.getByLabel("Files").setInputFiles(chosen);
}

async function solve(you, problem, input) {
  await you.page.getByLabel("Problem").selectOption(problem);
  await you.page.getByRole("textbox", { name: "Input" }).fill(input);
  await you.press("Solve");
}

const answer = (you, text) => you.page.locator("output").getByText(text, { exact: true }).waitFor();

visit("a file opens as a spreadsheet saves it, and undo brings back the work before", {}, async (you) => {
  await open(you, { "sheet.csv": Buffer.from("\ufeffMy level\r\n0;1;0\r\n0;1;0\r\n", "utf16le") });
  await you.sees("cost 2, 2 moves, 1 jump");
  assert.match(await you.notice("Notes on the file"), /line 1/);
  await you.press("Undo");
  await you.sees(CELLAR);
});

visit("a bad file gets its message as text, and opens with the option that it names", {}, async (you) => {
  await open(you, { "<img src=x>.txt": "S.T.G\n" });
  assert.match(await you.notice("could not be opened"), /<img src=x>\.txt.*line 1, column 3.*T.*wall/s);
  await you.page.getByLabel("Reading options").fill("rock T");
  await you.press("Read again");
  assert.match(await you.notice("name: value"), /rock T/);
  await you.keys("Escape");
  await you.sees(CELLAR);
  await you.press("Open");
  await you.page.getByLabel("Reading options").fill("pit: T");
  await you.press("Read again");
  await you.sees("cost 3, 3 moves, 1 jump");
});

visit("a ROS map opens with its image, and gets ends", {}, async (you) => {
  const keys = "resolution: 0.1\norigin: [0, 0, 0]\nnegate: 0\nfree_thresh: 0.196\noccupied_thresh: 0.65\n";
  await open(you, {
    "hall.pgm": "P2 4 2 255\n0 254 254 254\n0 254 205 0\n",
    "hall.yaml": `image: maps/hall.pgm\n${keys}`,
  });
  assert.equal(await you.sees("cost 1, 1 move"), "From 0,1 to 1,1");
  assert.deepEqual((await you.session()).level.cells, ["1000", "1031"]);
});

visit("a dropped file opens, unless its map is too large to show", {}, async (you) => {
  const drop = async (text) => {
    const dataTransfer = await you.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "row.txt"));
      return transfer;
    }, text);
    await you.page.dispatchEvent("body", "drop", { dataTransfer });
  };
  await you.sees(CELLAR);
  await drop(".".repeat(4097));
  assert.match(await you.notice("could not be opened"), /1 x 4097.*4096/);
  await drop("S~G");
  await you.sees("cost 1, 1 move, 1 jump");
});

visit("the contest examples show the judge's answer and route", {}, async (you) => {
  for (const [name, printed, route] of [
    ["K wall breaks", "35", "34 moves, 2 breaks"],
    ["A plain maze", "25", "24 moves"],
    ["Pits and one jump", "12", "12 moves, 1 jump"],
  ]) {
    await you.example(name);
    await answer(you, printed);
    await you.sees(route);
  }
});

visit("a pasted input is judged, and its answer goes with the first edit", {}, async (you) => {
  await you.press("Contest");
  await solve(you, "boj-14442", "2 3 1\n010\n01\n");
  assert.match(await you.notice("could not be shown"), /line 3.*row 2 has 2 cells/);
  await solve(you, "boj-2206", `1 5000\n${"0".repeat(5000)}\n`);
  assert.match(await you.notice("1 x 5000"), /its answer is\s5000$/);
  await solve(you, "boj-2206", "1 4\n0110\n");
  await answer(you, "-1");
  assert.match(await you.sees("No route"), /2 breaks/);

  await you.press("Contest");
  await solve(you, "boj-1600", "1\n3 2\n0 1 1\n1 1 0\n");
  await answer(you, "1");
  await you.sees(/^1 move, 1 use of /);
  await you.drag([0, 1], [0, 1], "right");
  await you.page.locator("output").waitFor({ state: "detached" });
  await you.page.goto(await you.link());
  await you.page.reload();
  await you.sees(/^cost 1, 1 move, 1 use of /);
});

visit("a problem with rules that only the judge knows gets no chart", {}, async (you) => {
  await you.example("K wall breaks");
  await you.page.getByRole("button", { name: "3 breaks: cost 26" }).waitFor();
  await you.press("Contest");
  await solve(you, "boj-4179", "3 5\n#####\n..J.F\n#####\n");
  await answer(you, "3");
  assert.equal(await you.page.locator(".chart").count(), 0);
});

visit("each test of an input can be shown", {}, async (you) => {
  await you.press("Contest");
  await solve(you, "boj-7562", "2\n4\n0 0\n1 2\n8\n0 0\n7 0\n");
  await you.sees(/^1 move/);
  await you.page.getByRole("spinbutton", { name: "Test" }).fill("2");
  await you.sees(/^5 moves/);
});

visit("a picture is saved as PNG and as SVG", {}, async (you) => {
  await you.press("Share");
  const saved = async (format) => {
    const [download] = await Promise.all([you.page.waitForEvent("download"), you.press(`Save as ${format}`)]);
    return readFile(await download.path(), "latin1");
  };
  assert.ok((await saved("PNG")).startsWith("\x89PNG"));
  assert.match(await saved("SVG"), new RegExp(`<svg.*${CELLAR}`, "s"));
});
