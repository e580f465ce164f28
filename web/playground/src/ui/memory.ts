/** What outlives the page: links in the address, the tab's work across a reload, and the language. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Session, Work } from "../model/work.js";
import { Lane } from "../search/lane.js";
import { type Language, languageOf } from "../words/index.js";

const WORK = "wallhop.work";
const LANGUAGE = "wallhop.language";
const SAVE_DELAY_MS = 300;

/** A browser may refuse storage, or have none left. The page then works without. */
function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function useLanguage(): [Language, (language: Language) => void] {
  const [language, set] = useState(() =>
    languageOf([stored(() => localStorage.getItem(LANGUAGE)) ?? null, ...navigator.languages]),
  );
  return [
    language,
    (language) => {
      set(language);
      stored(() => localStorage.setItem(LANGUAGE, language));
    },
  ];
}

/**
 * Opens the work that this tab had, then the link in the address and each one that is pasted there later.
 * Returns whether the first two are done. From then on the session is saved whenever it rests.
 */
export function useMemory(
  session: Session,
  onOpen: (session: Session) => void,
  onError: (error: string) => void,
): boolean {
  const [[opening, saving]] = useState(() => [new Lane(), new Lane()] as const);
  const [saved] = useState(() => stored(() => sessionStorage.getItem(WORK)));
  const [isReady, setReady] = useState(!saved && !location.hash);
  const linked = useRef<Work | undefined>(undefined);

  useEffect(() => {
    const open = async (link: string | null | undefined): Promise<Work | undefined> => {
      const reply = link ? await opening.ask("restore", link) : undefined;
      if (reply && "error" in reply) onError(reply.error);
      if (!reply || "error" in reply) return undefined;
      onOpen(reply.value);
      return reply.value.work;
    };
    const follow = async (): Promise<void> => {
      linked.current = await open(location.hash.slice(1));
      setReady(true);
    };
    void open(saved).then(follow);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    // A link that is no longer what the page shows must not come back with a reload.
    if (isReady && location.hash && session.work !== linked.current)
      history.replaceState(null, "", location.pathname + location.search);
  }, [isReady, session.work]);

  useEffect(() => {
    if (!isReady) return undefined;
    const timer = setTimeout(async () => {
      const reply = await saving.ask("link", session);
      if (reply && "value" in reply) stored(() => sessionStorage.setItem(WORK, reply.value));
    }, SAVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isReady, session.work, session.view, session.camera]);

  return isReady;
}
