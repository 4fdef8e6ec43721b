// The dialog that adds or edits a memory. What was typed stays there if saving fails.

import { call, session } from "../api.js";
import { fill, h } from "../dom.js";
import { href, refresh } from "../router.js";
import { recount } from "../shell.js";
import { choice } from "./layout.js";
import { toast } from "./toast.js";

const OUTCOMES = {
  added: "Added.",
  duplicate: "That was known already, and now counts as confirmed.",
  updated: "That added detail to a memory.",
};
const SCOPES = [
  ["project", "This project"],
  ["user", "All of my projects"],
];

const field = (label, control) => h("label.field", null, h("span", null, label), control);
const input = (name, placeholder, value) =>
  h("input", { name, placeholder, value, autocomplete: "off" });
const text = (value) => h("textarea", { name: "text", rows: 5, required: true }, value);
const tags = (value) => field("Tags", input("tags", "Separated by commas", value));

function dialog(title, fields, save) {
  const problem = h("p.problem", { role: "alert" });
  const submit = h("button.button.primary", null, "Save");
  const cancel = h("button.button", { type: "button", onclick: () => box.close() }, "Cancel");
  const onkeydown = (event) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit.click();
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await save(Object.fromEntries(new FormData(event.target)));
      box.close();
      refresh();
      recount();
    } catch (error) {
      fill(problem, error.message);
      submit.disabled = false;
    }
  }
  const buttons = h("div.actions", null, cancel, submit);
  const form = h("form", { onsubmit, onkeydown }, h("h2", null, title), fields, problem, buttons);
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() }, form);
  document.body.append(box);
  box.showModal();
}

function tell(outcome, { warnings = [], conflicts, demoted }) {
  const clash = conflicts || demoted ? ["It conflicts with another memory: see the inbox."] : [];
  const remarks = [...warnings, ...clash];
  toast([outcome, ...remarks].join(" "), { lasting: remarks.length > 0 });
}

export function add() {
  const about = h(
    "div.pair",
    null,
    field("Entity (optional)", input("entity", "Such as Jack")),
    field("Attribute (optional)", input("attribute", "Such as timezone")),
  );
  const scope = session.personal && field("Keep it for", choice("scope", "Keep it for", SCOPES));
  const fields = [field("What to remember", text()), about, h("div.pair", null, tags(), scope)];
  dialog("Add a memory", fields, async ({ text: value, ...rest }) => {
    const reply = await call("memory_store", { value, ...rest });
    tell(OUTCOMES[reply.status], reply);
    location.hash = href("memory", { id: reply.memory_id });
  });
}

export function edit(memory) {
  const label = memory.attribute ? `Value of ${memory.attribute}` : "Text";
  const wording = text(memory.value ?? memory.text);
  const [before, tagged] = [wording.value, memory.tags?.join(", ") ?? ""];
  dialog("Edit this memory", [field(label, wording), tags(tagged)], async (given) => {
    if (!given.text.trim()) throw new Error("The text is empty. To remove a memory, forget it.");
    const changes = {
      ...(wording.value !== before && { text: wording.value }),
      ...(given.tags !== tagged && { tags: given.tags.split(",") }),
    };
    if (Object.keys(changes).length === 0) return;
    tell("Saved.", await call("review_edit", { memory_id: memory.id, ...changes }));
  });
}
