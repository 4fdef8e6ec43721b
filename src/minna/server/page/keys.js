// Shortcuts that work everywhere but in a field or a dialog.

import { session } from "./api.js";
import { $ } from "./dom.js";
import { add } from "./parts/editor.js";

function search() {
  const focus = () => $("#query").select();
  if ($("#query")) return focus();
  addEventListener("hashchange", focus, { once: true });
  location.hash = "#/";
}

const SHORTCUTS = {
  "/": search,
  n: () => session.writable && add(),
  u: () => $("#toast .undo")?.click(),
};

export function listen() {
  addEventListener("keydown", (event) => {
    const busy = event.target.closest("input, textarea, select, dialog");
    if (busy || event.ctrlKey || event.metaKey || event.altKey || !SHORTCUTS[event.key]) return;
    event.preventDefault();
    SHORTCUTS[event.key]();
  });
}
