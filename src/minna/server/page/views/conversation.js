// One conversation, message by message.

import { call } from "../api.js";
import { h } from "../dom.js";
import { capital, moment, plural } from "../format.js";
import { marked, wording } from "../parts/card.js";
import { heading, pager } from "../parts/layout.js";
import { href } from "../router.js";

const SIZE = 50;

export const title = "Conversation";
export const section = "timeline";

const message = (memory, sought) =>
  h(
    `li${memory.speaker === "user" ? ".own" : ""}${sought ? ".sought" : ""}`,
    null,
    h(
      "div.facts",
      null,
      h("b", null, capital(memory.speaker ?? "message")),
      h("a", { href: href("memory", { id: memory.id }) }, moment(memory.at)),
    ),
    h("p", { dir: "auto" }, marked(memory.parts)),
  );

export async function body({ thread, around, offset }) {
  const reply = await call("browse_conversation", { thread, around, offset, limit: SIZE });
  const { summary, memories, total } = reply;
  return [
    heading(title, `${thread} · ${plural(total, "message")}`),
    summary && h("div.card.digest", null, h("h2.eyebrow", null, "Summary"), wording(summary)),
    h(
      "ol.messages",
      null,
      memories.map((each) => message(each, each.id === Number(around))),
    ),
    pager(reply.offset, reply.more, { size: SIZE, back: "Earlier", on: "Later" }),
  ];
}
