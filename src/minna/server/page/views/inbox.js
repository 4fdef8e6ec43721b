// What needs a person's word: conflicts, memories whose files changed, and faded ones.

import { call } from "../api.js";
import { h } from "../dom.js";
import { verdict } from "../parts/actions.js";
import { cards } from "../parts/card.js";
import { conflict } from "../parts/conflict.js";
import { PAGE, heading, pager, tabs } from "../parts/layout.js";
import { empty } from "../parts/states.js";
import { href } from "../router.js";
import { showCount } from "../shell.js";

const verdicts = (memory, ...names) => names.map((name) => verdict(memory, name));
const changedFiles = (memory) => memory.changed_files?.map((path) => h("code", null, path));

const PILES = {
  conflicts: {
    name: "Conflicts",
    lead: "Keep the one that holds. The others are marked as replaced, and can be restored.",
    draw: (conflicts) => conflicts.map(conflict),
  },
  changed: {
    name: "File changed",
    lead: "These speak of a file that has changed or gone since.",
    draw: (memories) =>
      cards(memories, (m) => ({
        remark: changedFiles(m),
        actions: verdicts(m, "verify", "forget"),
      })),
  },
  faded: {
    name: "Faded",
    lead: "Nobody has confirmed these for a long time, or they have lost their trust.",
    draw: (memories) =>
      cards(memories, (m) => ({ actions: verdicts(m, "verify", "pin", "forget") })),
  },
};

export const title = "Inbox";

export const head = () => heading(title, "Memories that may no longer be true.");

export async function body({ show, offset = 0 }) {
  const inbox = await call("browse_inbox", { offset });
  showCount(inbox);
  const { counts, counted_to } = inbox;
  const piles = Object.keys(PILES);
  if (!piles.some((pile) => counts[pile])) {
    const advice = "Conflicts, faded memories and those whose file changed will show up here.";
    return empty("check", "Nothing to review", advice);
  }
  const shown = piles.includes(show) ? show : piles.find((pile) => counts[pile]);
  const links = piles.map((pile) => ({
    address: href("inbox", { show: pile }),
    current: pile === shown,
    content: [
      PILES[pile].name,
      h("span.count", null, counts[pile] < counted_to ? counts[pile] : `${counted_to - 1}+`),
    ],
  }));
  return [
    tabs("Inbox", links),
    inbox[shown].length
      ? [h("h2.caption", null, PILES[shown].lead), PILES[shown].draw(inbox[shown])]
      : empty("check", "All clear here", "Another tab still has something to review."),
    pager(offset, counts[shown] > Number(offset) + PAGE),
  ];
}
