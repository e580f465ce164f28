/** Undo and redo. */

import type { Work } from "./work.js";

const MOST_STEPS = 200;
const MOST_BYTES = 256 << 20;

export interface History {
  past: readonly Work[];
  present: Work;
  future: readonly Work[];
  /** The stroke that made `present`. Its further edits join the same step. */
  stroke?: symbol;
}

export function begun(present: Work): History {
  return { past: [], present, future: [] };
}

export function edited(history: History, present: Work, stroke?: symbol): History {
  if (present === history.present) return history;
  const goesOn = stroke !== undefined && stroke === history.stroke;
  return { past: goesOn ? history.past : newest([...history.past, history.present]), present, future: [], stroke };
}

export function undone(history: History): History {
  const present = history.past.at(-1);
  if (!present) return history;
  return { past: history.past.slice(0, -1), present, future: [history.present, ...history.future] };
}

export function redone(history: History): History {
  const [present, ...future] = history.future;
  return present ? { past: [...history.past, history.present], present, future } : history;
}

/** Takes a stroke back for good, as when its finger turns out to be half of a pinch. */
export function abandoned(history: History, stroke: symbol): History {
  return history.stroke === stroke ? { ...undone(history), future: [] } : history;
}

/** The steps that fit in memory, and the last one whatever its size. Steps share the arrays that they left alone. */
function newest(steps: readonly Work[]): Work[] {
  const counted = new Set<ArrayBufferView>();
  let bytes = 0;
  const tooMuch = steps.findLastIndex(({ level }) => {
    for (const array of [level.kinds, level.costs]) {
      if (array && !counted.has(array)) {
        counted.add(array);
        bytes += array.byteLength;
      }
    }
    return bytes > MOST_BYTES;
  });
  return steps.slice(Math.min(tooMuch + 1, steps.length - 1)).slice(-MOST_STEPS);
}
