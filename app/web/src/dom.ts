// The page's elements. What a designer or a tester has written only ever reaches them as text.

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${id}. It may have been cut short on its way here.`);
  }
  return found;
}

export function setText(id: string, text: string): void {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

export function setShown(id: string, shown: boolean): void {
  element(id, HTMLElement).hidden = !shown;
}

export function onClick(id: string, action: () => void): void {
  element(id, HTMLElement).addEventListener("click", action);
}

export interface Choice {
  text: string;
  label?: string;
  chosen: boolean;
  choose: () => void;
}

/** Buttons that are there already stay, and so does the focus on them. */
export function setChoices(id: string, choices: Choice[]): void {
  const group = element(id, HTMLElement);
  const buttons = [...group.querySelectorAll("button")];
  buttons.slice(choices.length).forEach((button) => button.remove());
  choices.forEach(({ text, label, chosen, choose }, index) => {
    const button = buttons[index] ?? group.appendChild(document.createElement("button"));
    button.type = "button";
    button.textContent = text;
    button.onclick = choose;
    button.setAttribute("aria-label", label ?? text);
    button.setAttribute("aria-pressed", String(chosen));
  });
}
