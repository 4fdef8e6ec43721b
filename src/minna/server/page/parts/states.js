// What stands in for content that is empty, on its way or out of reach.

import { h } from "../dom.js";
import { icon } from "./icons.js";

export const empty = (symbol, title, advice, ...extra) =>
  h("div.state", null, icon(symbol), h("h2", null, title), h("p", null, advice), extra);

export const loading = () =>
  h("div.loading", { role: "img", "aria-label": "Loading" }, h("div"), h("div"), h("div"));

export function failure(error, retry) {
  const again = h("button.button", { onclick: retry }, "Try again");
  const state = empty("alert", error.title ?? "That did not work", error.message, again);
  state.role = "alert";
  return state;
}

export const notice = (...content) => h("div.notice", null, icon("alert"), h("p", null, content));
