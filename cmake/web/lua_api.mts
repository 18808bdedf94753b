// Reads the names of the Lua API from the annotations that are written for the Lua language server.

import type { ApiName } from "../../src/web/mod/build_data.ts";

/** Splits "fun(a: number): Task Some words." into the type and the words. */
function typeAndHelp(text: string): { type: string; help: string } {
  let depth = 0;
  for (const { 0: character, index } of text.matchAll(/[ (){}<>]/g)) {
    depth += Number("({<".includes(character)) - Number(")}>".includes(character));
    if (character === " " && depth === 0 && !":,".includes(text.charAt(index - 1))) {
      return { type: text.slice(0, index), help: text.slice(index + 1) };
    }
  }
  return { type: text, help: "" };
}

/** What follows each `---@name` in a block. */
function tags(block: string, name: string): string[] {
  return [...block.matchAll(new RegExp(`^---@${name} (.*)`, "gm"))].map((tag) => tag[1] ?? "");
}

/** Reads "name? type words". */
function named(tag: string): { name: string; optional: string; type: string; help: string } {
  const [, name = "", optional = "", rest = ""] = /^([^\s?]+)(\??) ?(.*)/.exec(tag) ?? [];
  return { name, optional, ...typeAndHelp(rest) };
}

function functionIn(block: string, summary: string): ApiName[] {
  const [, owner = "", name, list = ""] = /^function (?:(\w+):)?(\w+)\((.*)\)/m.exec(block) ?? [];
  const parameters = tags(block, "param").map(named);
  const typed = (list.match(/[\w.]+/g) ?? []).map((word) => {
    const parameter = parameters.find(({ name }) => name === word);
    return parameter ? `${word}${parameter.optional}: ${parameter.type}` : word;
  });
  const results = tags(block, "return").map((tag) => typeAndHelp(tag).type);
  const inputs = [...(owner ? [`self: ${owner}`] : []), ...typed].join(", ");
  const type = `fun(${inputs})${results.length > 0 ? `: ${results.join(", ")}` : ""}`;
  const notes = parameters.filter(({ help }) => help).map(({ name, help }) => `${name}: ${help}`);
  return name ? [{ owner, name, type, help: [summary, ...notes].join(" ").trim() }] : [];
}

/** A global variable, and the keys of the tables that it is set to. */
function variableIn(block: string, summary: string): ApiName[] {
  const [, name, value = ""] = /^(\w+) = (.*)/ms.exec(block) ?? [];
  if (!name) {
    return [];
  }
  const { type, help } = typeAndHelp(tags(block, "type")[0] ?? tags(block, "class")[0] ?? "table");
  const names = [{ owner: "", name, type, help: help || summary }];
  const tables = [name];
  for (const [, key, initial = ""] of value.matchAll(/(\w+) = (\{|[^,\s}]+)|\}/g)) {
    if (!key) {
      tables.pop();
      continue;
    }
    const type = initial === "{" ? "table" : initial;
    names.push({ owner: tables.at(-1) ?? name, name: key, type, help: "" });
    if (initial === "{") {
      tables.push(key);
    }
  }
  return names;
}

function eventsIn(block: string): ApiName[] {
  return tags(block, "overload").flatMap((tag) => {
    const [, events = "", type = ""] = /^fun\(event: (\S+), listener: (.*)\): Task/.exec(tag) ?? [];
    return (events.match(/\w+/g) ?? []).map((name) => ({ owner: "event", name, type, help: "" }));
  });
}

export function readLuaApi(source: string): ApiName[] {
  const names: ApiName[] = [];
  const parents: [child: string, parent: string][] = [];
  // A block ends at an empty line or after a function, and the next may begin with a class.
  for (const block of source.split(/\n\s*\n|(?<=\) end)\n|(?<=^\w+ = .*[^,{])\n(?=---)/m)) {
    const summary = [...block.matchAll(/^---(?![-@])(.*)/gm)].map((line) => line[1]).join(" ");
    for (const part of block.split(/^(?=---@class )/m)) {
      const [owner = "", parent] = tags(part, "class")[0]?.split(/\s*:\s*/) ?? [];
      if (parent) {
        parents.push([owner, parent]);
      }
      for (const { name, type, help } of tags(part, "field").map(named)) {
        names.push({ owner, name, type, help });
      }
    }
    names.push(...functionIn(block, summary), ...variableIn(block, summary), ...eventsIn(block));
  }
  for (const [owner, parent] of parents) {
    names.push(
      ...names.filter((name) => name.owner === parent).map((name) => ({ ...name, owner })),
    );
  }
  return names.filter(({ name }) => /^\w+$/.test(name));
}
