import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as marks from "../map/marks.js";
import { CONTESTS, LEVELS } from "../model/examples.js";
import { LONGEST_SIDE, PIT, WALL, blank } from "../model/level.js";
import { type Session, fresh } from "../model/work.js";
import { type Words, useWords } from "../words/index.js";
import { useChore } from "./chore.js";
import { Dialog, Notice, NumberField, Swatch, failure } from "./controls.js";

const EMBLEMS: Record<keyof Words["example"], marks.Mark> = {
  cellar: marks.ofUse("break"),
  keep: marks.ofItem({ key: "a" }),
  marsh: marks.ofKind(PIT),
  vaults: marks.TRAP,
  labyrinth: marks.GOAL,
  kBreaks: marks.ofUse("break"),
  maze: marks.ofKind(WALL),
  oneJump: marks.ofUse("jump"),
};

export function ExamplesDialog({
  onOpen,
  onClose,
}: {
  onOpen: (session: Session) => void;
  onClose: () => void;
}): JSX.Element {
  const words = useWords();
  const chore = useChore();
  const [size, setSize] = useState({ rows: 16, cols: 24 });
  const cards = <T,>(examples: Record<string, T>, onClick: (example: T) => void): JSX.Element => (
    <div class="cards">
      {Object.entries(examples).map(([name, example]) => {
        const key = name as keyof typeof EMBLEMS;
        const [title, about] = words.example[key];
        return (
          <button key={name} type="button" onClick={() => onClick(example)}>
            <strong>
              <Swatch mark={EMBLEMS[key]} />
              {title}
            </strong>{" "}
            <span>{about}</span>
          </button>
        );
      })}
    </div>
  );
  return (
    <Dialog title={words.examples} onClose={onClose}>
      <h3>{words.levels}</h3>
      {cards(LEVELS, (make) => onOpen(make()))}
      <h3>{words.contests}</h3>
      {cards(CONTESTS, async (contest) => {
        const work = await chore.run("judge", contest);
        if (work) onOpen(fresh(work));
      })}
      {chore.isBusy && <p class="help">{words.working}</p>}
      {chore.error && <Notice message={failure("failed", chore.error)} />}
      <h3>{words.blankMap}</h3>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          onOpen(fresh({ level: blank(size.rows, size.cols), rules: { breaks: 1, jumps: 0 } }));
        }}
      >
        {(["rows", "cols"] as const).map((side) => (
          <label key={side} class="setting">
            {words[side]}
            <NumberField
              label={words[side]}
              value={size[side]}
              range={[1, LONGEST_SIDE]}
              onChange={(cells) => setSize({ ...size, [side]: cells })}
            />
          </label>
        ))}
        <button type="submit">{words.create}</button>
      </form>
    </Dialog>
  );
}
