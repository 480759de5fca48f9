// The whole page: who is looking, which chat is in front, and keeping up with the server.
import { avatar, button, element, walkByArrows } from "./dom.js";
import { recall, remember } from "./memory.js";
import { Pane } from "./pane.js";
import { fillIn, words } from "./words.js";

const TOAST_MILLISECONDS = 3500;
const RETRY_MILLISECONDS = 2000;

class Page {
  #me = null;
  #watching = null;
  #toastTimer = null;
  #panes = [new Pane("group", this), new Pane("private", this)];

  start() {
    document.querySelector("main").append(...this.#panes.map(({ root }) => root));
    fillIn(document);
    for (const pane of this.#panes) {
      this.#tab(pane.name).addEventListener("click", () => this.#bringForward(pane.name));
    }
    walkByArrows(document.querySelector("#people"));
    this.#bringForward(recall("front") === "private" ? "private" : "group");
    this.#watch(location.hash.slice(1));
  }

  // Resolves to the server's answer, or to null after telling the person why it failed.
  async act(path, fields, files = []) {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
    for (const file of files) body.append("files", file);
    try {
      const response = await fetch(`/people/${this.#me}/${path}`, { method: "POST", body });
      const answer = await response.json();
      if (answer.toast) this.#tell(answer.toast, answer.alert);
      return response.ok ? answer : null;
    } catch {
      this.#tell(words.failed);
      return null;
    }
  }

  async follow(url) {
    if (await this.act("private/follow", { url })) this.#bringForward("private");
  }

  async #watch(person) {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    let after = "";
    while (!signal.aborted) {
      try {
        const response = await fetch(`/screen?${new URLSearchParams({ person, after })}`, { signal });
        const screen = await response.json();
        if (after === "") this.#become(screen);
        this.#show(screen);
        after = screen.version;
      } catch {
        if (signal.aborted) return;
        this.#tell(words.stopped);
        after = "";
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
  }

  #become({ me, people, chats }) {
    this.#me = me;
    history.replaceState(null, "", `#${me}`);
    for (const pane of this.#panes) {
      pane.reset(me, chats[pane.name].messages);
      this.#tab(pane.name).classList.remove("unread");
    }
    const choice = (person) => {
      const role = element("small", "", person.teaches ? words.teacher : words.pupil);
      const label = element("span", "", person.name, role);
      const node = button("person", () => this.#watch(person.id), avatar(person), label);
      node.ariaPressed = person.id === me;
      node.tabIndex = person.id === me ? 0 : -1;
      return node;
    };
    const group = document.querySelector("#people");
    const hadFocus = group.contains(document.activeElement);
    group.replaceChildren(...people.map(choice));
    if (hadFocus) group.querySelector("[aria-pressed=true]").focus();
  }

  #show({ me, people, chats }) {
    const { name, teaches } = people.find(({ id }) => id === me);
    const hint = teaches ? words.teacherHint : words.pupilHint;
    document.querySelector("#hint").replaceChildren(element("b", "", `${words.youAre} ${name}. `), hint);
    for (const pane of this.#panes) {
      const hasNews = pane.show(chats[pane.name], teaches);
      if (hasNews && !pane.root.classList.contains("front")) this.#tab(pane.name).classList.add("unread");
    }
  }

  #bringForward(name) {
    remember("front", name);
    for (const pane of this.#panes) {
      const inFront = pane.name === name;
      pane.root.classList.toggle("front", inFront);
      this.#tab(pane.name).ariaPressed = inFront;
      if (inFront) pane.scrollToEnd();
    }
    this.#tab(name).classList.remove("unread");
  }

  #tab(name) {
    return document.querySelector(`#tabs [data-chat=${name}]`);
  }

  #tell(text, asAlert = false) {
    if (asAlert) {
      document.querySelector("#alert p").textContent = text;
      document.querySelector("#alert").showModal();
      return;
    }
    const toast = Object.assign(document.querySelector("#toast"), { textContent: text, hidden: false });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }
}

new Page().start();
