/** The mover's rules. Under each cap, a chart shows what every further use buys. */

import type { JSX } from "preact";
import type { Cap } from "wallhop";
import { ofUse } from "../map/marks.js";
import { BUDGETS, type Budget, MOST_USES, type Mover, type Work } from "../model/work.js";
import { CAPS_IN_A_CHART, useChart } from "../search/chart.js";
import { useWords } from "../words/index.js";
import { Chart } from "./Chart.js";
import { Choice, IconButton, NumberField, Swatch } from "./controls.js";

const DIAGONALS = ["never", "strict", "loose", "always"] as const;

interface Props {
  work: Work;
  onRules: (change: Partial<Mover>) => void;
}

export function RulesPanel({ work, onRules }: Props): JSX.Element {
  const words = useWords();
  const hasChart = work.contest?.isWhole ?? true;
  const barsOf = useChart(work);
  const { diagonal = "never", fewestTurns = false, ...rest } = work.rules;
  const others = Object.entries(rest).filter(([name, value]) => !(name in BUDGETS) && value !== undefined);
  return (
    <>
      <section>
        {(Object.keys(BUDGETS) as Budget[]).map((budget) => {
          const onCap = (cap: Cap): void => onRules({ [budget]: cap });
          return (
            <div key={budget}>
              <CapField budget={budget} cap={work.rules[budget]} onChange={onCap} />
              {hasChart && (
                <Chart ability={BUDGETS[budget]} bars={barsOf(budget)} chosen={work.rules[budget]} onChoose={onCap} />
              )}
            </div>
          );
        })}
        {hasChart && <p class="help">{words.chart}</p>}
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

interface CapProps {
  budget: Budget;
  cap: Cap;
  onChange: (cap: Cap) => void;
}

function CapField({ budget, cap, onChange }: CapProps): JSX.Element {
  const words = useWords();
  const count = cap === "unlimited" ? undefined : cap;
  return (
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
  );
}
