import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CONTESTS } from "../model/examples.js";
import { type ContestInput, type Session, fresh } from "../model/work.js";
import { useWords } from "../words/index.js";
import { useChore } from "./chore.js";
import { Dialog, Notice, failure } from "./controls.js";

interface Props {
  /** It outlives the dialog, so that closing that loses no paste. */
  draft: ContestInput;
  onDraft: (draft: ContestInput) => void;
  onOpen: (session: Session) => void;
  onClose: () => void;
}

export function ContestDialog({ draft, onDraft, onOpen, onClose }: Props): JSX.Element {
  const words = useWords();
  const chore = useChore();
  const [problems, setProblems] = useState([{ name: draft.problem, title: "…" }]);
  useEffect(() => void chore.run("problems").then((all) => all && setProblems(all)), []);
  return (
    <Dialog title={words.contestTitle} onClose={onClose}>
      <label class="field">
        {words.problem}
        <select
          value={draft.problem}
          onChange={({ currentTarget }) => onDraft({ ...draft, problem: currentTarget.value })}
        >
          {problems.map(({ name, title }) => (
            <option key={name} value={name} lang="en">{`${name}: ${title}`}</option>
          ))}
        </select>
      </label>
      <label class="field">
        {words.input}
        <textarea
          rows={10}
          wrap="off"
          spellcheck={false}
          autofocus
          placeholder={Object.values(CONTESTS).find(({ problem }) => problem === draft.problem)?.input}
          value={draft.input}
          onInput={({ currentTarget }) => onDraft({ ...draft, input: currentTarget.value })}
        />
      </label>
      {chore.error && <Notice message={failure("badInput", chore.error)} />}
      <footer>
        <button
          type="button"
          class="primary"
          onClick={async () => {
            const work = await chore.run("judge", draft);
            if (work) onOpen(fresh(work));
          }}
        >
          {chore.isBusy ? words.working : words.solve}
        </button>
      </footer>
    </Dialog>
  );
}
