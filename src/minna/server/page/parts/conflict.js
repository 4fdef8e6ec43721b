// Memories that cannot all hold, side by side.

import { h } from "../dom.js";
import { spaced } from "../format.js";
import { href } from "../router.js";
import { action } from "./actions.js";
import { facts, wording } from "./card.js";

function side(memory, place, rivals) {
  const instead_of = rivals.filter((each) => each !== memory).map((each) => each.id);
  const choice = { keep: memory.id, instead_of };
  const button = { symbol: "check", label: "Keep this", about: memory };
  return h(
    "li.side",
    null,
    h("span.eyebrow", null, place === 0 ? "Newest" : "Earlier"),
    wording(memory),
    facts(memory),
    action(button, "review_conflict", choice, "Settled. What gave way is kept as replaced."),
  );
}

export function conflict({ entity, attribute, memories, both_hold }) {
  const title = attribute
    ? [h("a", { href: href("entity", { name: entity }) }, entity), ` · ${spaced(attribute)}`]
    : "These contradict each other";
  const both = { memory_id: both_hold, verdict: "verify" };
  return h(
    "article.conflict",
    null,
    h(
      "header",
      null,
      h("h3", null, title),
      both_hold && action({ label: "Both are true" }, "review_memory", both, "Both stay."),
    ),
    h("ul", null, memories.map(side)),
  );
}
