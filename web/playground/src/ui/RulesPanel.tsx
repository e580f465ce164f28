/** The mover's rules. Under each cap, a chart shows what every further use buys. */

import type { JSX } from "preact";
import type { Cap } from "wallhop";
import { ofUse } from "../map/marks.js";
import { BUDGETS, type Budget, CAPS_IN_A_CHART, MOST_USES, type Mover } from "../model/work.js";
import type { Answer } from "../search/answers.js";
import type { Bar } from "../search/questions.js";
import { useWords } from "../words/index.js";
import { brief, exact } from "../words/numbers.js";
import { Choice, IconButton, Notice, NumberField, Swatch, failure } from "./controls.js";

const DIAGONALS = ["never", "strict", "loose", "always"] as const;

interface Props {
  rules: Mover;
  chart: Answer<"chart">;
  onRules: (change: Partial<Mover>) => void;
}

export function RulesPanel({ rules, chart, onRules }: Props): JSX.Element {
  const words = useWords();
  const { breaks, jumps, diagonal = "never", fewestTurns = false, ...rest } = rules;
  const others = Object.entries(rest).filter(([, value]) => value !== undefined);
  return (
    <>
      <section aria-busy={chart.isPending}>
        <BudgetControl
          budget="breaks"
          cap={breaks}
          bars={chart.value?.breaks}
          onChange={(breaks) => onRules({ breaks })}
        />
        <BudgetControl budget="jumps" cap={jumps} bars={chart.value?.jumps} onChange={(jumps) => onRules({ jumps })} />
        {chart.error ? <Notice message={failure("searchFailed", chart.error)} /> : <p class="help">{words.chart}</p>}
      </section>
      <section>
        <h3>{words.diagonal}</h3>
        <Choice
          label={words.diagonal}
          options={DIAGONALS}
          value={diagonal}
          render={(rule) => words.diagonals[rule]}
          onChange={(diagonal) => onRules({ diagonal })}
        />
        <p class="help">{words.diagonalHints[diagonal]}</p>
        <label class="check">
          <input type="checkbox" checked={fewestTurns} onChange={() => onRules({ fewestTurns: !fewestTurns })} />
          {words.fewestTurns}
        </label>
      </section>
      {others.length > 0 && (
        <section>
          <h3>{words.otherRules}</h3>
          {others.map(([name, value]) => (
            <div key={name} class="row">
              <code>{`${name}: ${JSON.stringify(value)}`}</code>
              <IconButton icon="close" label={words.drop(name)} onClick={() => onRules({ [name]: undefined })} />
            </div>
          ))}
        </section>
      )}
    </>
  );
}

interface BudgetProps {
  budget: Budget;
  cap: Cap;
  bars?: Bar[];
  onChange: (cap: Cap) => void;
}

function BudgetControl({ budget, cap, bars = [], onChange }: BudgetProps): JSX.Element {
  const words = useWords();
  const count = cap === "unlimited" ? undefined : cap;
  const highest = Math.max(...bars.map(({ cost }) => cost ?? 0)) || 1;
  const height = (cost: number): { height: string } => ({ height: `${(cost / highest) * 100}%` });
  return (
    <div class={`budget ${budget}`}>
      <div class="row">
        <h3>
          <Swatch mark={ofUse(BUDGETS[budget])} />
          {words.budgets[budget]}
        </h3>
        <IconButton
          icon="minus"
          label={words.fewer[budget]}
          isIdle={count === 0}
          onClick={() => onChange((count ?? CAPS_IN_A_CHART) - 1)}
        />
        <NumberField
          label={words.budgets[budget]}
          value={count ?? ""}
          placeholder="∞"
          range={[0, MOST_USES]}
          onChange={onChange}
        />
        <IconButton
          icon="plus"
          label={words.more[budget]}
          isIdle={(count ?? MOST_USES) >= MOST_USES}
          onClick={() => onChange((count ?? 0) + 1)}
        />
      </div>
      <div class="chart">
        {bars.map((bar, n) => {
          const label = `${words.uses(BUDGETS[budget], bar.cap)}: ${bar.cost === null ? words.noRoute : words.cost(exact(bar.cost))}`;
          const before = bars[n - 1]?.cost;
          return (
            <button
              key={n}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={bar.cap === cap}
              class={bar.cost === before ? "flat" : undefined}
              onClick={() => onChange(bar.cap)}
            >
              <span class="column">
                <span class="value">{bar.cost === null ? "✕" : brief(bar.cost)}</span>
                {bar.cost !== null && before && before > bar.cost ? (
                  <span class="saved" style={height(before - bar.cost)} />
                ) : null}
                {bar.cost !== null && <span class="bar" style={height(bar.cost)} />}
              </span>
              <span class="cap">{bar.cap === "unlimited" ? "∞" : bar.cap}</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
