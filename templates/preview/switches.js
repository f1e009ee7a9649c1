// The paper, ink, variant and language. The server draws the kit again for each choice.

import { byId, element, reconcile, setText } from "./dom.js";

const bar = byId("switches");

export function showSwitches(switches) {
  const create = () => element("label", "", element("span"), element("select"));
  reconcile(bar, switches, create, (label, { key, name, chosen, choices }) => {
    const [caption, select] = label.children;
    setText(caption, name);
    select.name = key;
    const update = (option, [value, text]) => Object.assign(option, { value, text });
    reconcile(
      select,
      choices,
      () => element("option"),
      update,
      ([value]) => value,
    );
    select.value = chosen;
  });
}

bar.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLSelectElement} */ (target);
  const chosen = { [name]: value };
  const headers = { "Content-Type": "application/json" };
  // If the server has stopped, the page says so already.
  fetch("/switches", { method: "POST", headers, body: JSON.stringify(chosen) }).catch(() => null);
});
