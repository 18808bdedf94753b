// Translates the words that are written in index.html.

import { setLanguage, tr } from "../engine/tractrix.ts";

/** Each piece of text and each label, with its English. */
const english = new Map<Node, string>();

for (const element of document.querySelectorAll("title, body :not(script, noscript)")) {
  const texts = [...element.childNodes].filter((node) => node instanceof Text);
  for (const node of [...texts, element.getAttributeNode("aria-label")]) {
    if (node?.nodeValue?.trim()) {
      english.set(node, node.nodeValue.trim().replace(/\s+/g, " "));
    }
  }
}

/** `choice` is a language's code, or "auto" to follow the browser. */
export function showPageIn(choice: string): void {
  document.documentElement.lang = setLanguage(choice);
  for (const [node, text] of english) {
    node.nodeValue = tr(text);
  }
}
