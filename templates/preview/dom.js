// Small helpers for changing the page in place. Text only ever enters as text, never as HTML.

export const byId = (id) => document.getElementById(id);
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Gives `parent` a child for each item. A child whose key remains is kept, and with it the scroll
// position, the focus and its picture until the next one has arrived.
export function reconcile(parent, items, create, update, keyOf = (item, _index) => item.key) {
  const wanted = new Set(items.map(keyOf));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.key)) kept.set(child.key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    const child = kept.get(key) ?? Object.assign(create(), { key });
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
    update(child, item, index);
  });
}

export function createPicture() {
  return Object.assign(element("img"), { loading: "lazy", draggable: false });
}

export function showPicture(image, name, description) {
  const address = `/pictures/${name}.svg`;
  // An address fails if another save overtakes it, and is good again if that save is undone.
  const failed = image.complete && !image.naturalWidth;
  if (image.getAttribute("src") !== address || failed) image.src = address;
  if (image.alt !== description) image.alt = description;
}

export function setSize(node, { width, height }) {
  node.style.setProperty("--width", width);
  node.style.setProperty("--height", height);
}

export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
