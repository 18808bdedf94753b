// Completion and hover text for the game's Lua API. It judges by the nearby text, and not by types.

import { completeAnyWord } from "@codemirror/autocomplete";
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { hoverTooltip, type EditorView, type Tooltip } from "@codemirror/view";
import data from "tractrix:playground";
import type { ApiName } from "./build_data.ts";

const { api } = data;
const lookBack = 3000;
/** The names that the manual and the examples give to values of these classes. */
const usualClasses = new Map(Object.entries({ e: "Enemy", p: "Ship", h: "Hud", b: "Bullet" }));

const ownedBy = (owner: string): ApiName[] => api.filter((entry) => entry.owner === owner);
const isMethod = (entry: ApiName): boolean => entry.type.startsWith("fun(self");

function membersOf(receiver: string, methods: boolean): ApiName[] {
  const global = ownedBy("").find(({ name }) => name === receiver);
  const known = [
    ...ownedBy(receiver),
    ...ownedBy(global?.type ?? usualClasses.get(receiver) ?? "?"),
  ];
  const any = api.filter(({ owner }) => /^[A-Z]/.test(owner) && !owner.endsWith("Spec"));
  return (known.length > 0 ? known : any).filter((entry) => isMethod(entry) === methods);
}

/** The keys of the table that is open at the end of `before`, as in `enemy { hp = 3, `. */
function keysOfOpenTable(before: string): ApiName[] {
  const open: number[] = [];
  for (const bracket of before.matchAll(/[{}()]/g)) {
    if ("{(".includes(bracket[0])) {
      open.push(bracket.index);
    } else {
      open.pop();
    }
  }
  const brace = open.pop();
  if (brace === undefined || before[brace] !== "{") {
    return [];
  }
  // The table follows a function's name or a key, or else is inside a call's or a list's brackets.
  const nameBefore = (end = 0): string | undefined =>
    /(\w+)\s*=?\s*$/.exec(before.slice(Math.max(end - 80, 0), end))?.[1];
  const taker = nameBefore(brace) ?? nameBefore(open.pop());
  const types = api.filter(({ name }) => name === taker).map(({ type }) => type);
  return (types.join().match(/\w+Spec/g) ?? []).flatMap(ownedBy);
}

/** The names that could begin at `position`. */
function namesAt(state: EditorState, position: number): ApiName[] {
  const before = state.sliceDoc(Math.max(position - lookBack, 0), position).replace(/--.*/g, "");
  if (/\bon\s*\(\s*["']$/.test(before)) {
    return ownedBy("event");
  }
  if (/string|comment/.test(syntaxTree(state).resolveInner(position, 1).name)) {
    return [];
  }
  const member = /(\w*)(?<!\.)([.:])$/.exec(before.slice(-80));
  if (member) {
    return /^\d/.test(member[0]) ? [] : membersOf(member[1] ?? "", member[2] === ":");
  }
  const keys = /[{,]$/.test(before.trimEnd()) ? keysOfOpenTable(before) : [];
  return keys.length > 0 ? keys : ownedBy("");
}

function signatureOf({ type }: ApiName): string {
  return type.startsWith("fun(") ? type.replace(/^fun\((self: \w+(, )?)?/, "(") : `: ${type}`;
}

function complete(context: CompletionContext): CompletionResult | null {
  const from = context.matchBefore(/\w*/)?.from ?? context.pos;
  if (from === context.pos && !context.explicit && !context.matchBefore(/[.:"']/)) {
    return null;
  }
  const options = namesAt(context.state, from).map((entry): Completion => ({
    label: entry.name,
    detail: signatureOf(entry),
    type: entry.type.startsWith("fun(") ? "function" : "property",
    ...(entry.help && { info: entry.help }),
  }));
  return { from, options, validFor: /^\w*$/ };
}

/** The file's own words, such as its locals, where a global could also go. */
function completeOwnWords(context: CompletionContext): ReturnType<typeof completeAnyWord> {
  const word = context.matchBefore(/[a-z_]\w*/i);
  const globals = word ? namesAt(context.state, word.from) : [];
  if (globals[0]?.owner !== "") {
    return null;
  }
  return Promise.resolve(completeAnyWord(context)).then((words) => {
    const isOwn = ({ label }: Completion): boolean => !globals.some(({ name }) => name === label);
    return words && { ...words, options: words.options.filter(isOwn) };
  });
}

function describeWord({ state }: EditorView, position: number): Tooltip | null {
  const word = state.wordAt(position);
  const text = word && state.sliceDoc(word.from, word.to);
  const entry = word && namesAt(state, word.from).find(({ name }) => name === text);
  if (!entry) {
    return null;
  }
  const dom = Object.assign(document.createElement("div"), { className: "lua-help" });
  const code = document.createElement("code");
  code.textContent = entry.name + signatureOf(entry);
  dom.append(code, entry.help);
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

const sources = [{ autocomplete: complete }, { autocomplete: completeOwnWords }];

export const luaHelp: Extension = [
  EditorState.languageData.of(() => sources),
  hoverTooltip(describeWord),
];
