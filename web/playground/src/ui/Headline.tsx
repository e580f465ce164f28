/** The answer in words, above the map. */

import type { ComponentChildren, JSX } from "preact";
import type { Route } from "wallhop";
import { cellOf } from "../map/trail.js";
import { BUDGETS, type Budget, MOST_USES, type Mover, type View } from "../model/work.js";
import type { Answers } from "../search/answers.js";
import { type Words, useWords } from "../words/index.js";
import { exact } from "../words/numbers.js";

interface Props {
  answers: Answers;
  view: View;
  /** A judge's costs are its own device, such as a huge price for a turn, and are left out. */
  isContest: boolean;
  onRules: (change: Partial<Mover>) => void;
}

export function Headline(props: Props): JSX.Element {
  const { answers, view } = props;
  const [title, detail] = told(useWords(), props);
  return (
    <div class="headline" role="status" aria-busy={answers.route.isPending || answers[view].isPending}>
      <h2>{title}</h2>
      <p>{detail}</p>
    </div>
  );
}

function told(words: Words, { answers, view, isContest, onRules }: Props): [string, ComponentChildren?] {
  const error = answers[view].error ?? answers.route.error;
  if (error) return [words.searchFailed, <span lang="en">{error}</span>];
  if (view === "traps") {
    const trap = answers.traps.value;
    if (trap === undefined) return [words.searching];
    if (trap === null) return [words.notTrapped, words.neverStuck];
    return [
      words.trapped,
      trap.moves ? words.trappedAt(cellOf(trap, trap.moves).join(), spent(words, trap)) : words.trappedAtStart,
    ];
  }
  if (!answers.route.value) return [words.searching];
  const { route, needs } = answers.route.value;
  if (route?.found) {
    return [
      isContest ? spent(words, route) : `${words.cost(exact(route.cost))}, ${spent(words, route)}`,
      words.journey(cellOf(route, 0).join(), cellOf(route, route.moves).join()),
    ];
  }
  if (!needs) return [words.noRoute];
  const cures = (Object.keys(BUDGETS) as Budget[]).flatMap((budget) => {
    const need = needs[BUDGETS[budget]];
    if (typeof need !== "number") return [];
    return [
      <button
        key={budget}
        type="button"
        class="chip"
        onClick={() => onRules({ [budget]: need > MOST_USES ? "unlimited" : need })}
      >
        {words.uses(BUDGETS[budget], need)}
      </button>,
    ];
  });
  return [
    words.noRoute,
    cures.length > 0 ? [words.enough, " ", cures[0], cures[1] && ` ${words.or} `, cures[1]] : words.nothingHelps,
  ];
}

function spent(words: Words, route: Route): string {
  const uses = Object.entries(route.uses).filter(([, count]) => count > 0);
  return [words.moves(route.moves), ...uses.map(([ability, count]) => words.uses(ability, count))].join(", ");
}
