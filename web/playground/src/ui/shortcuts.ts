import { useEffect } from "preact/hooks";
import { TOOLS, type Tool } from "../model/brush.js";

interface Actions {
  undo: () => void;
  redo: () => void;
  pick: (tool: Tool) => void;
}

/** The keys that work anywhere but in a dialog or a text field. */
export function useShortcuts({ undo, redo, pick }: Actions): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.altKey || (event.target instanceof Element && event.target.closest("dialog, input[type=number]")))
        return;
      // With Korean input on, only the key's place tells its letter.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      if (!event.ctrlKey && !event.metaKey) {
        const tool = (Object.keys(TOOLS) as Tool[]).find((tool) => TOOLS[tool] === letter);
        if (tool) pick(tool);
      } else if (letter === "Z" || letter === "Y") {
        event.preventDefault();
        (letter === "Y" || event.shiftKey ? redo : undo)();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
