// Conversations by day, the latest first.

import { call } from "../api.js";
import { h } from "../dom.js";
import { bound, clock, day, plural, shortened } from "../format.js";
import { marked } from "../parts/card.js";
import { dateField, filters, heading, pager } from "../parts/layout.js";
import { empty } from "../parts/states.js";
import { href } from "../router.js";

export const title = "Timeline";

export const head = (parameters) =>
  h(
    "div.spread",
    null,
    heading(title, "The conversations that Minna has kept."),
    filters(parameters, dateField("until", "Up to")),
  );

const entry = ({ thread, messages, ended_at, opening, summary }) =>
  h(
    "li",
    null,
    h("time", { datetime: ended_at }, clock(ended_at)),
    h(
      "div.card",
      null,
      h(
        "div.content",
        null,
        h(
          "a.wording",
          { href: href("conversation", { thread }), dir: "auto" },
          marked(opening.parts),
        ),
        summary && h("p.summary", { dir: "auto" }, marked(summary.parts)),
        h(
          "div.facts",
          null,
          h("span.kind", null, messages ? plural(messages, "message") : "Summary only"),
          h("span", null, shortened(thread, 40)),
        ),
      ),
    ),
  );

export async function body({ until, offset }) {
  const end = until && bound(until, "23:59:59.999");
  const { conversations, more } = await call("browse_timeline", { until: end, offset });
  if (!conversations.length) {
    const advice = [
      ...["Connect an assistant with ", h("code", null, "minna init")],
      ...[", or bring in past conversations with ", h("code", null, "minna import"), "."],
    ];
    return until
      ? empty("timeline", "No conversations by then", "Pick a later date.")
      : empty("timeline", "No conversations yet", advice);
  }
  const days = Map.groupBy(conversations, (each) => day(each.ended_at));
  return [
    [...days].map(([name, entries]) =>
      h("section.day", null, h("h2", null, name), h("ol", null, entries.map(entry))),
    ),
    pager(offset, more, { back: "Later", on: "Earlier" }),
  ];
}
