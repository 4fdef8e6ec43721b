// The buttons that change a memory. For a read-only token there are none.

import { call, session } from "../api.js";
import { h } from "../dom.js";
import { refresh } from "../router.js";
import { recount } from "../shell.js";
import { icon } from "./icons.js";
import { report, toast } from "./toast.js";

const VERDICTS = {
  verify: ["check", "Still true", "Confirmed. Its fading starts over."],
  pin: ["pin", "Pin", "Pinned. It will not fade."],
  unpin: ["pin", "Unpin", "Unpinned."],
  forget: ["forgotten", "Forget", "Forgotten."],
};

let working = false;

/** Run one change, say how it went, and show the view as it now is. */
async function act(operation, parameters, outcome) {
  if (working) return;
  working = true;
  try {
    const { undo } = await call(operation, parameters);
    toast(outcome, { undo: undo && (() => act("review_undo", { undo }, "Undone.")) });
  } catch (error) {
    report(error);
  }
  await refresh();
  working = false;
  recount();
}

/** `about` is the memory whose text tells this button from its like, for a screen reader. */
export function action({ symbol, label, about }, ...change) {
  const description = about?.parts.map(([text]) => text).join("");
  // The second click of a double click would land on whatever has moved into this one's place.
  const onclick = (event) => event.detail < 2 && act(...change);
  const attributes = { onclick, "aria-description": description };
  return session.writable && h("button.button", attributes, symbol && icon(symbol), label);
}

export function verdict(memory, name) {
  const [symbol, label, outcome] = VERDICTS[name];
  const parameters = { memory_id: memory.id, verdict: name };
  return action({ symbol, label, about: memory }, "review_memory", parameters, outcome);
}

export function restore(memory) {
  const button = { symbol: "restore", label: "Restore", about: memory };
  return action(button, "memory_forget", { memory_id: memory.id, restore: true }, "Restored.");
}
