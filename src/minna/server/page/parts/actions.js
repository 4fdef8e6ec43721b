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

export function action(symbol, label, ...change) {
  // The second click of a double click would land on whatever has moved into this one's place.
  const onclick = (event) => event.detail < 2 && act(...change);
  return session.writable && h("button.button", { onclick }, symbol && icon(symbol), label);
}

export function verdict(memory, name) {
  const [symbol, label, outcome] = VERDICTS[name];
  return action(symbol, label, "review_memory", { memory_id: memory.id, verdict: name }, outcome);
}

export const restore = (memory) =>
  action("restore", "Restore", "memory_forget", { memory_id: memory.id, restore: true }, "Restored.");
