// Drawing one message: its bubble, its formatting and its keyboard.

import { avatar, element, tint, withSuits } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};
const COMMAND = /((?<!\S)\/[a-z]\w*(?:@\w+)?|https:\/\/t\.me\/\S+)/i;
const clock = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export function createMessage(message, player, chat) {
  const { sender } = message;
  const mine = sender.id === player.id;
  const named = !mine && !chat.private;
  const bubble = element(
    "div",
    { className: "bubble" },
    named && element("bdi", { className: `sender ${sender.bot ? "" : tint(sender)}` }, sender.name),
    element("img", { className: "photo", alt: "Photo", hidden: true }),
    element("a", { className: "document", hidden: true }),
    element("div", { className: "text", dir: "auto" }),
    element(
      "div",
      { className: "meta" },
      message.ephemeral && element("span", { className: "secret" }, "Only you can see this"),
      element("time", {}, clock.format(message.at * 1000)),
    ),
  );
  const node = element(
    "article",
    { className: "message", ariaLabel: sender.name },
    named && avatar(sender),
    element("div", { className: "stack" }, bubble, element("div", { className: "keyboard" })),
  );
  node.classList.toggle("mine", mine);
  node.classList.toggle("from-bot", sender.bot);
  node.classList.toggle("ephemeral", message.ephemeral);
  return node;
}

export function updateMessage(node, message, actions) {
  if (node.dataset.revision === String(message.revision)) return;
  node.dataset.revision = message.revision;
  node.querySelector(".bubble").ondblclick = () => actions.replyTo(message);

  // A browser keeps showing the old picture until the new one has loaded.
  const photo = node.querySelector(".photo");
  photo.hidden = !message.photo;
  Object.assign(photo, message.size);
  if (message.photo && photo.getAttribute("src") !== message.photo) photo.src = message.photo;

  const file = node.querySelector(".document");
  file.hidden = !message.document;
  if (message.document) {
    const { name, url } = message.document;
    Object.assign(file, { href: url, download: name, textContent: name });
  }

  const entities = message.entities.toSorted((a, b) => a.offset - b.offset || b.length - a.length);
  const text = formatted(message.text, entities, 0, message.text.length, actions);
  node.querySelector(".text").replaceChildren(...text);

  const rows = message.keyboard.map((row) =>
    element("div", { className: "row" }, ...row.map((button) => key(button, message, actions))),
  );
  node.querySelector(".keyboard").replaceChildren(...rows);
  node.classList.toggle("wide", rows.length > 0 || Boolean(message.photo));
}

// Uses up the entities that begin before `end`. Their offsets are UTF-16, like JavaScript's.
function formatted(text, entities, start, end, actions) {
  const nodes = [];
  while (entities.length && entities[0].offset < end) {
    const entity = entities.shift();
    const from = Math.max(entity.offset, start);
    const to = Math.max(from, Math.min(entity.offset + entity.length, end));
    const node = wrapper(entity, actions);
    node.append(...formatted(text, entities, from, to, actions));
    nodes.push(...withCommands(text.slice(start, from), actions), node);
    start = to;
  }
  return [...nodes, ...withCommands(text.slice(start, end), actions)];
}

function wrapper(entity, actions) {
  if (entity.type === "text_link") return link(() => actions.open(entity.url));
  return element(TAGS[entity.type] ?? "span", { className: entity.type });
}

function withCommands(text, actions) {
  return text
    .split(COMMAND)
    .flatMap((part, index) =>
      index % 2 ? link(() => (part[0] === "/" ? actions.say : actions.open)(part), part) : withSuits(part),
    );
}

function link(action, text) {
  const onclick = (event) => {
    event.preventDefault();
    action();
  };
  return element("a", { href: "#", onclick }, text);
}

function key(button, message, actions) {
  const node = element("button", { disabled: button.disabled }, ...withSuits(button.label));
  if (button.style) node.classList.add(button.style);
  if (button.url || button.app) node.classList.add("link");
  node.onclick = async () => {
    node.ariaBusy = "true";
    if (button.app) await actions.launch(button.app);
    else await (button.url ? actions.open(button.url) : actions.tap(message, button.data));
    node.ariaBusy = null;
  };
  return node;
}
