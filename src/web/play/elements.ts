// Small helpers for the page's own elements.

import { tr } from "../engine/tractrix.ts";

export function element<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no element "${id}".`);
  }
  return found;
}

const notices = new Map<string, HTMLElement>();

/** Shows a message over the game until it is dismissed. It replaces the last on the same topic. */
export function showNotice(topic: string, message: string): void {
  hideNotice(topic);
  const notice = document.createElement("p");
  const dismiss = Object.assign(document.createElement("button"), { textContent: tr("Dismiss") });
  dismiss.onclick = () => {
    hideNotice(topic);
    element("game", HTMLCanvasElement).focus();
  };
  notice.append(message, dismiss);
  notices.set(topic, notice);
  element("notices", HTMLElement).append(notice);
}

export function hideNotice(topic: string): void {
  notices.get(topic)?.remove();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
