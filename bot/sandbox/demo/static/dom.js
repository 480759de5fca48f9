// Text only ever enters the page through `append`, so nobody's words can become markup.
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, action, ...children) {
  const node = element("button", className, ...children);
  node.type = "button";
  node.addEventListener("click", (event) => {
    event.stopPropagation();
    action(node);
  });
  return node;
}

export function avatar({ id, name }) {
  const node = element("span", `avatar tint-${id % 5}`, name.split(" ").at(-1)[0]);
  node.ariaHidden = true;
  return node;
}

// Makes the arrow keys walk through a group's controls, so that Tab can pass the group at once.
export function walkByArrows(group) {
  const steps = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
  group.addEventListener("keydown", (event) => {
    if (!(event.key in steps)) return;
    event.preventDefault();
    const controls = [...group.querySelectorAll("button, a")].filter((node) => node.offsetParent);
    const at = controls.indexOf(document.activeElement);
    (at < 0 ? controls.at(-1) : controls[at + steps[event.key]])?.focus();
  });
}
