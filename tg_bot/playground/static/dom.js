// Small pieces shared by the page's modules. Nothing here, or anywhere, parses text as HTML.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// As on Android and Desktop, ♠ and ♣ are black emoji whatever follows them.
export const withSuits = (text) =>
  text
    .split(/([♠♣])[\uFE0E\uFE0F]?/)
    .map((part, index) => (index % 2 ? element("span", { className: "black-suit" }, `${part}\uFE0F`) : part));

export const tint = (user) => `tint-${user.id % 5}`;

export function avatar(user) {
  if (user.bot) return element("img", { className: "avatar", src: "icon.svg", alt: "" });
  const initial = [...user.name][0];
  return element("span", { className: `avatar ${tint(user)}`, ariaHidden: "true" }, initial);
}

// Make `parent` hold one node per item, touching only what changed so that focus and scroll stay.
export function reconcile(parent, items, keyOf, create, update) {
  const stale = new Map([...parent.children].map((node) => [node.dataset.key, node]));
  const nodes = items.map((item) => {
    const key = String(keyOf(item));
    const node = stale.get(key) ?? create(item);
    stale.delete(key);
    node.dataset.key = key;
    update?.(node, item);
    return node;
  });
  stale.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}
