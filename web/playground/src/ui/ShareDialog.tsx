import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../model/work.js";
import { useWords } from "../words/index.js";
import { useChore } from "./chore.js";
import { Dialog, Notice, failure } from "./controls.js";

const LONG_LINK = 2000;

export function ShareDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const words = useWords();
  const [linking, drawing] = [useChore(), useChore()];
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState("");
  const [isCopied, setCopied] = useState(false);
  useEffect(
    () => void linking.run("link", session).then((text) => text && setLink(new URL(`#${text}`, location.href).href)),
    [],
  );

  const copy = async (): Promise<void> => {
    // Where the page may not write to the clipboard, the link is left selected for the visitor to copy.
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      field.current?.focus();
    }
  };
  const save = async (format: "png" | "svg"): Promise<void> => {
    const picture = await drawing.run("picture", session.work, session.view, format);
    if (!picture) return;
    const href = URL.createObjectURL(picture);
    Object.assign(document.createElement("a"), { href, download: `wallhop.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <Dialog title={words.shareTitle} onClose={onClose}>
      <h3>{words.link}</h3>
      <div class="row">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={words.link}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="primary" aria-live="polite" disabled={!link} onClick={copy}>
          {isCopied ? words.copied : words.copy}
        </button>
      </div>
      <p class="help">
        {words.linkHelp} {link.length > LONG_LINK && words.longLink(link.length)}
      </p>
      {linking.error && <Notice message={failure("failed", linking.error)} />}
      <h3>{words.picture}</h3>
      <div class="row">
        {(["png", "svg"] as const).map((format) => (
          <button key={format} type="button" onClick={() => save(format)}>
            {words.save(format.toUpperCase())}
          </button>
        ))}
        {drawing.isBusy && <p class="help">{words.working}</p>}
      </div>
      {drawing.error && <Notice message={failure("failed", drawing.error)} />}
    </Dialog>
  );
}
