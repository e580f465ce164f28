/** Explains the marks that no tool does. */

import type { JSX } from "preact";
import * as marks from "../map/marks.js";
import type { Scene } from "../map/scene.js";
import { COLORS } from "../map/trail.js";
import { OPEN } from "../model/level.js";
import { useWords } from "../words/index.js";
import { exact } from "../words/numbers.js";
import { Swatch } from "./controls.js";

export function Legend({
  scene: {
    trail,
    terrain: { scale },
  },
}: {
  scene: Scene;
}): JSX.Element {
  const words = useWords();
  const entries: [marks.Mark, string][] = [];
  if (trail) {
    const line = { shapes: [{ path: "M-11 0H11", stroke: COLORS[trail.ending], width: 5 }] };
    entries.push([{ goal: line, nearest: marks.NEAREST, trap: marks.TRAP }[trail.ending], words.trails[trail.ending]]);
    for (const [ability, count] of Object.entries(trail.route.uses)) {
      if (count > 0) entries.push([marks.ofUse(ability), words.ability(ability)]);
    }
  }
  if (scale?.of === "reach") entries.push([marks.ofKind(OPEN), words.outOfReach]);
  return (
    <ul class="legend" aria-label={words.legend}>
      {scale && (
        <li>
          {words.scales[scale.of]} {exact(scale.low)}
          <span class="ramp" style={{ background: `linear-gradient(to right, ${scale.ramp.join()})` }} />
          {exact(scale.high)}
        </li>
      )}
      {entries.map(([mark, name]) => (
        <li key={name}>
          <Swatch mark={mark} />
          {name}
        </li>
      ))}
    </ul>
  );
}
