// One message as a bubble. `pane` carries out whatever is tapped in it.
import { avatar, button, element } from "./dom.js";
import { language, words } from "./words.js";

const TAGS = {
  blockquote: "blockquote",
  bold: "b",
  code: "code",
  expandable_blockquote: "blockquote",
  italic: "i",
  pre: "pre",
  strikethrough: "s",
  underline: "u",
};

export function renderMessage(message, pane) {
  const { author } = message;
  const bubble = element(
    "div",
    "bubble",
    !message.mine && pane.name === "group" && element("div", `author tint-${author.id % 5}`, author.name),
    message.replyTo && repliedTo(message.replyTo, pane),
    message.photo && photo(message.photo),
    message.document && download(message.document),
    message.text && element("div", "text", ...formatted(message.text, [...message.entities], pane)),
    footer(message, pane),
  );
  const rows = message.keyboard.map((row) =>
    element("div", "keys", ...row.map((key) => inlineButton(key, message, pane))),
  );
  const side = message.mine ? "mine" : message.fromBot ? "bot" : "other";
  return element(
    "article",
    `message ${side}`,
    !message.mine && (message.fromBot ? element("span", "avatar logo") : avatar(author)),
    element("div", "stack", bubble, ...rows),
  );
}

// Entities come sorted, outer ones first, and count UTF-16 units just as JavaScript does.
function formatted(text, entities, pane, start = 0, end = text.length) {
  const nodes = [];
  while (entities.length && entities[0].offset < end) {
    const entity = entities.shift();
    const from = Math.max(entity.offset, start);
    const to = Math.max(from, Math.min(entity.offset + entity.length, end));
    const inner = formatted(text, entities, pane, from, to);
    nodes.push(text.slice(start, from), styled(entity, text.slice(from, to), inner, pane));
    // A block ends its line by itself.
    start = to + (/quote|pre/.test(entity.type) && text[to] === "\n" ? 1 : 0);
  }
  return [...nodes, text.slice(start, end)];
}

function styled(entity, text, inner, pane) {
  if (entity.type === "bot_command") return button("link", () => pane.say(text), ...inner);
  const url = entity.type === "url" ? text : entity.url;
  if (url?.startsWith("http")) return button("link", () => pane.follow(url), ...inner);
  const node = element(TAGS[entity.type] ?? "span", entity.type, ...inner);
  node.addEventListener("click", () => node.classList.toggle("open"));
  return node;
}

function repliedTo({ id, name, text }, pane) {
  return button("replied", () => pane.reveal(id), element("b", "", name), element("span", "", text || words.file));
}

function photo({ file_id, width, height }) {
  const src = `/files/${file_id}`;
  return Object.assign(element("img", "photo"), { src, width, height, alt: words.photo });
}

function download({ file_id, file_name, file_size }) {
  const size = element("small", "", `${Math.ceil(file_size / 1024)} ${words.kilobytes}`);
  const link = element("a", "document", element("b", "", file_name), size);
  return Object.assign(link, { href: `/files/${file_id}`, download: file_name });
}

function footer(message, pane) {
  const time = new Date(message.date * 1000).toLocaleTimeString(language, { timeStyle: "short" });
  const actions = message.mine
    ? [button("action", () => pane.startEdit(message), words.edit), button("action", () => pane.remove(message), words.delete)]
    : pane.mayReact && !message.fromBot
      ? [button("action", (node) => toggleReactions(node.closest(".bubble"), message, pane), words.react)]
      : [];
  return element(
    "div",
    "footer",
    ...message.reactions.map((emoji) => element("span", "reaction", emoji)),
    button("action", () => pane.startReply(message), words.reply),
    ...actions,
    element("time", "", message.edited ? `${words.edited} ${time}` : time),
  );
}

// Thumbs stay out of sight until asked for, since beside a solution they would look like marks.
function toggleReactions(bubble, message, pane) {
  const open = bubble.querySelector(".reactions");
  if (open) return open.remove();
  const choice = (emoji) => button("reaction", () => pane.react(message, emoji), emoji);
  bubble.append(element("div", "reactions", choice("👍"), choice("👎"), element("small", "", words.reactionNote)));
}

function inlineButton(key, message, pane) {
  const press = async (node) => {
    node.ariaBusy = true;
    await (key.url ? pane.follow(key.url) : pane.press(message, key.callback_data));
    node.ariaBusy = false;
  };
  return button(key.url ? "key out" : "key", press, key.text);
}
