/** The page's head, and the dialogs through which work comes and goes. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CONTESTS } from "../model/examples.js";
import { type ContestInput, type Session, fresh } from "../model/work.js";
import { LANGUAGES, type Language, useWords } from "../words/index.js";
import { ContestDialog } from "./ContestDialog.js";
import { Choice, Icon, type Message } from "./controls.js";
import { ExamplesDialog } from "./ExamplesDialog.js";
import { type Choices, OpenDialog } from "./OpenDialog.js";
import { ShareDialog } from "./ShareDialog.js";

const DIALOGS = ["examples", "open", "contest", "share"] as const;

interface Props {
  session: Session;
  language: Language;
  onLanguage: (language: Language) => void;
  onOpen: (session: Session, message?: Message) => void;
}

export function Menu({ session, language, onLanguage, onOpen }: Props): JSX.Element {
  const words = useWords();
  const [dialog, show] = useState<(typeof DIALOGS)[number]>();
  const [choices, choose] = useState<Choices>({ files: [], options: "", isNew: false });
  const [draft, setDraft] = useState<ContestInput>({ ...CONTESTS.kBreaks, input: "" });
  const { contest, rules } = session.work;
  useEffect(
    () => contest && setDraft({ problem: contest.problem, input: contest.input, test: 0 }),
    [contest?.problem, contest?.input],
  );

  useEffect(() => {
    // Left alone, the browser would show a dropped file in place of the page.
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      const files = [...event.dataTransfer.files];
      choose((choices) => ({ ...choices, files, isNew: true }));
      show("open");
    };
    addEventListener("dragover", onDrag);
    addEventListener("drop", onDrag);
  }, []);

  const onClose = (): void => show(undefined);
  const open: Props["onOpen"] = (...what) => {
    onClose();
    onOpen(...what);
  };
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" />
        wallhop
      </h1>
      <p>{words.tagline}</p>
      <nav>
        {DIALOGS.map((name) => (
          <button
            key={name}
            type="button"
            class={name === "share" ? "primary" : undefined}
            aria-haspopup="dialog"
            onClick={() => show(name)}
          >
            <Icon name={name} />
            {words[name]}
          </button>
        ))}
      </nav>
      <Choice
        label={words.language}
        options={Object.keys(LANGUAGES) as Language[]}
        value={language}
        render={(code) => <span lang={code}>{LANGUAGES[code].name}</span>}
        onChange={onLanguage}
      />
      {dialog === "examples" && <ExamplesDialog onOpen={open} onClose={onClose} />}
      {dialog === "contest" && <ContestDialog draft={draft} onDraft={setDraft} onOpen={open} onClose={onClose} />}
      {dialog === "share" && <ShareDialog session={session} onClose={onClose} />}
      {dialog === "open" && (
        <OpenDialog
          choices={choices}
          onChoose={choose}
          onClose={onClose}
          onOpen={(level, notes) => {
            // A contest's further rules, such as its via cells, belong to its own map.
            const work = { level, rules: { breaks: rules.breaks, jumps: rules.jumps, diagonal: rules.diagonal } };
            open(fresh(work), notes.length > 0 ? { title: "notes", lines: notes } : undefined);
          }}
        />
      )}
    </header>
  );
}
