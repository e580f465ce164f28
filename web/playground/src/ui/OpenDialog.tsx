import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Level } from "../model/level.js";
import { useWords } from "../words/index.js";
import { useChore } from "./chore.js";
import { Dialog, Notice, failure } from "./controls.js";

/** What was chosen and typed. It outlives the dialog, so that a map can be read again with other options. */
export interface Choices {
  files: File[];
  options: string;
  /** The files were just chosen or dropped, and are opened without a further click. */
  isNew: boolean;
}

interface Props {
  choices: Choices;
  onChoose: (choices: Choices) => void;
  onOpen: (level: Level, notes: string[]) => void;
  onClose: () => void;
}

export function OpenDialog({ choices, onChoose, onOpen, onClose }: Props): JSX.Element {
  const words = useWords();
  const chore = useChore();
  const [badLine, setBadLine] = useState<string>();
  const open = async (): Promise<void> => {
    const lines = choices.options.split("\n");
    const bad = lines.find((line) => line.trim() !== "" && !OPTION.test(line));
    setBadLine(bad);
    const opened = bad ? undefined : await chore.run("open", choices.files, optionsOf(lines));
    if (opened) onOpen(opened.level, opened.notes);
  };
  useEffect(() => {
    if (!choices.isNew) return;
    onChoose({ ...choices, isNew: false });
    void open();
  }, [choices.isNew]);
  return (
    <Dialog title={words.openTitle} onClose={onClose}>
      <label class="drop">
        <input
          type="file"
          multiple
          aria-label={words.files}
          onChange={({ currentTarget: field }) => {
            onChoose({ ...choices, files: [...(field.files ?? [])], isNew: true });
            // Or the same file, once corrected, could not be chosen again.
            field.value = "";
          }}
        />
        <strong>{choices.files.map(({ name }) => name).join(", ") || words.chooseFiles}</strong>
        <span class="help">{words.openHelp}</span>
      </label>
      {badLine ? (
        <Notice message={failure("badOption", badLine)} />
      ) : (
        chore.error && <Notice message={failure("badFile", chore.error)} />
      )}
      <label class="field">
        {words.options}
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          placeholder={'wall: "T"\ncosts: true'}
          value={choices.options}
          onInput={({ currentTarget }) => onChoose({ ...choices, options: currentTarget.value })}
        />
      </label>
      <footer>
        <p class="help">{words.optionsHelp}</p>
        <button type="button" class="primary" disabled={choices.files.length === 0} onClick={open}>
          {chore.isBusy ? words.working : words.readAgain}
        </button>
      </footer>
    </Dialog>
  );
}

const OPTION = /^\s*(\w+)\s*:\s*(\S.*?)\s*$/;

/** A value is JSON, or else plain text. A name on several lines gets the list of their values. */
function optionsOf(lines: string[]): Record<string, unknown> {
  const options = new Map<string, unknown>();
  for (const [, name, text] of lines.map((line) => OPTION.exec(line) ?? [])) {
    if (name === undefined || text === undefined) continue;
    options.set(name, options.has(name) ? [options.get(name), valueOf(text)].flat() : valueOf(text));
  }
  return Object.fromEntries(options);
}

function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
