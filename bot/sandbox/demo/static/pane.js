// One chat: its messages, its command menu and the box to write in.
import { button, element, walkByArrows } from "./dom.js";
import { recall, remember } from "./memory.js";
import { renderMessage } from "./message.js";
import { words } from "./words.js";

const NEAR_THE_END = 120;

export class Pane {
  #rendered = new Map();
  #replyTo = null;
  #editing = null;
  #files = [];
  #latestId = 0;
  #draftKey = null;

  // `page` sends actions to the server, as whoever is looking.
  constructor(name, page) {
    this.name = name;
    this.page = page;
    this.root = document.querySelector("#pane").content.firstElementChild.cloneNode(true);
    this.root.id = name;
    this.#part("h2 small").textContent = words[name].toLowerCase();
    this.list = this.#part(".messages");
    this.input = this.#part("textarea");
    this.commands = this.#part(".commands");
    this.#listen();
  }

  // Starts over as this person, with whatever they had begun to write here.
  reset(person, messages) {
    this.#rendered.clear();
    this.list.replaceChildren();
    this.#latestId = 0;
    this.#draftKey = `draft ${person} ${this.name}`;
    const draft = recall(this.#draftKey) ?? {};
    const standing = (id) => messages.find((message) => message.id === id) ?? null;
    this.input.value = draft.text ?? "";
    [this.#editing, this.#replyTo, this.#files] = [standing(draft.editing), standing(draft.replyTo), []];
    this.commands.hidden = true;
    this.#drawDraft();
  }

  // Returns whether somebody else has written since the last time.
  show({ title, commands, messages }, mayReact) {
    this.mayReact = mayReact && this.name === "group";
    this.#part(".title").textContent = title;
    this.#showCommands(commands);
    const { scrollHeight, scrollTop, clientHeight } = this.list;
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    const isFirst = this.#latestId === 0;
    const fresh = messages.filter(({ id }) => id > this.#latestId);
    this.#showMessages(messages);
    this.#latestId = fresh.at(-1)?.id ?? this.#latestId;
    if (fresh.at(-1)?.asksReply) this.startReply(fresh.at(-1));
    if (wasAtEnd || fresh.some(({ mine }) => mine)) this.scrollToEnd();
    return !isFirst && fresh.some(({ mine }) => !mine);
  }

  scrollToEnd() {
    this.list.scrollTop = this.list.scrollHeight;
  }

  reveal(id) {
    this.#rendered.get(id)?.node.scrollIntoView({ behavior: "smooth", block: "center" });
  }

  say(text) {
    return this.page.act(`${this.name}/send`, { text });
  }

  follow(url) {
    return this.page.follow(url);
  }

  async press(message, data) {
    const answer = await this.page.act(`${this.name}/${message.id}/press`, { data });
    if (answer?.url) await this.follow(answer.url);
  }

  react(message, emoji) {
    const choice = { emoji: emoji === message.myReaction ? "" : emoji };
    return this.page.act(`${this.name}/${message.id}/react`, choice);
  }

  remove(message) {
    return this.page.act(`${this.name}/${message.id}/delete`, {});
  }

  startReply(message) {
    this.#editing = null;
    this.#replyTo = message;
    this.#showContext();
  }

  startEdit(message) {
    this.#clearContext();
    this.#editing = message;
    this.input.value = message.text;
    this.#showContext();
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }

  #listen() {
    const picker = this.#part("input[type=file]");
    this.#part("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.input.addEventListener("keydown", (event) => {
      // A phone's keyboard has no Shift+Enter, so there Enter starts a new line.
      const sends = !event.shiftKey && !event.isComposing && matchMedia("(hover: hover)").matches;
      if (event.key === "Escape") this.#cancel();
      if (event.key === "Enter" && sends) {
        event.preventDefault();
        this.#submit();
      }
    });
    this.input.addEventListener("input", () => this.#drawDraft());
    walkByArrows(this.list);
    this.input.addEventListener("paste", (event) => this.#attach(event.clipboardData.files));
    picker.addEventListener("change", () => {
      this.#attach(picker.files);
      picker.value = "";
    });
    this.#part(".attach").addEventListener("click", () => picker.click());
    this.#part(".menu").addEventListener("click", () => this.commands.toggleAttribute("hidden"));
    this.#part(".context button").addEventListener("click", () => this.#cancel());
  }

  #showMessages(messages) {
    const standing = new Set(messages.map(({ id }) => id));
    for (const [id, { node }] of this.#rendered) {
      if (!standing.has(id)) {
        node.remove();
        this.#rendered.delete(id);
      }
    }
    for (const message of messages) {
      const source = JSON.stringify(message);
      const before = this.#rendered.get(message.id);
      if (before?.source === source) continue;
      const node = renderMessage(message, this);
      for (const control of node.querySelectorAll("button, a")) control.tabIndex = -1;
      if (before?.node.contains(document.activeElement)) this.list.focus();
      if (before) before.node.replaceWith(node);
      else this.list.append(node);
      this.#rendered.set(message.id, { source, node });
    }
  }

  #showCommands(commands) {
    const item = ({ command, description }) => {
      const choose = () => {
        this.commands.hidden = true;
        this.say(`/${command}`);
      };
      return button("", choose, element("b", "", `/${command}`), element("span", "", description));
    };
    this.commands.replaceChildren(...commands.map(item));
    this.#part(".menu").disabled = commands.length === 0;
  }

  async #submit() {
    const text = this.input.value;
    if (!text.trim() && this.#files.length === 0) return;
    const [editing, replyTo, files] = [this.#editing, this.#replyTo, this.#files];
    this.input.value = "";
    this.#clearContext();
    const done = editing
      ? await this.page.act(`${this.name}/${editing.id}/edit`, { text })
      : await this.page.act(`${this.name}/send`, { text, replyTo: replyTo?.id ?? "" }, files);
    if (!done) {
      [this.input.value, this.#editing, this.#replyTo, this.#files] = [text, editing, replyTo, files];
      this.#showContext();
    }
  }

  #attach(files) {
    if (files.length === 0) return;
    this.#editing = null;
    this.#files.push(...files);
    this.#showContext();
  }

  #cancel() {
    if (this.#editing) this.input.value = "";
    this.#clearContext();
  }

  #clearContext() {
    [this.#editing, this.#replyTo, this.#files] = [null, null, []];
    this.commands.hidden = true;
    this.#drawDraft();
  }

  #showContext() {
    this.#drawDraft();
    this.input.focus();
  }

  #drawDraft() {
    const parts = [
      this.#editing && words.editing,
      this.#files.map(({ name }) => name).join(", "),
      this.#replyTo && `↩ ${this.#replyTo.author.name}: ${this.#replyTo.text}`,
    ].filter(Boolean);
    this.#part(".context span").textContent = parts.join(" · ");
    this.#part(".context").hidden = parts.length === 0;
    this.#fitInput();
    const draft = { text: this.input.value, editing: this.#editing?.id, replyTo: this.#replyTo?.id };
    if (this.#draftKey) remember(this.#draftKey, draft);
  }

  #fitInput() {
    this.input.rows = 1;
    while (this.input.rows < 6 && this.input.scrollHeight > this.input.clientHeight) this.input.rows++;
  }
}
