// The mod playground. The address says what is open: #example=ID, #mine=ID or #shared=PACK. An
// example or a shared pack is saved, as a new pack, only when it is first edited.

import data from "tractrix:playground";
import { element, messageOf } from "../play/elements.ts";
import { chooseFile, download } from "../play/user_files.ts";
import { fromPlain, nameOf, zipOf, type Pack } from "./pack.ts";
import { SavedPacks } from "./saved_packs.ts";
import { decodePack, encodePack } from "./share_link.ts";
import { Workspace } from "./workspace.ts";

const usualFolders = new Map(
  Object.entries({ svg: "looks/", png: "looks/", wav: "sounds/", ogg: "music/", xml: "patterns/" }),
);

const saved = new SavedPacks();
const workspace = new Workspace(save);
const chooser = element("packs", HTMLSelectElement);
const menu = element("menu", HTMLElement);
/** The part of the address after the #, for the pack that is open. */
let address = "";

function ownId(): string | undefined {
  return /^mine=(.*)/.exec(address)?.[1];
}

function tell(message: string): void {
  element("notice-text", HTMLElement).textContent = message;
  element("notice", HTMLElement).hidden = message === "";
}

function showPacks(): void {
  const group = (label: string, options: HTMLOptionElement[]): HTMLElement[] => {
    const optgroup = Object.assign(document.createElement("optgroup"), { label });
    optgroup.append(...options);
    return options.length > 0 ? [optgroup] : [];
  };
  const examples = (templates: boolean): HTMLOptionElement[] =>
    data.examples
      .filter(({ isTemplate }) => isTemplate === templates)
      .map(({ id, title }) => new Option(title, `example=${id}`));
  const own = saved.list().map(({ id, name, changed }) => {
    const time = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return new Option(`${name} (${time})`, `mine=${id}`);
  });
  const shared = address.startsWith("shared=") ? [new Option(nameOf(workspace.pack), address)] : [];
  chooser.replaceChildren(
    ...group("From a link", shared),
    ...group("Your packs", own),
    ...group("Start a new pack", examples(true)),
    ...group("Examples", examples(false)),
  );
  chooser.value = address;
  element("delete-pack", HTMLButtonElement).disabled = ownId() === undefined;
  element("unsaved", HTMLElement).hidden = !saved.hasUnsaved;
}

function setAddress(next: string): void {
  if (location.hash !== `#${next}`) {
    history.replaceState(null, "", `#${next}`);
  }
  address = next;
  showPacks();
}

function save(): void {
  const oldId = ownId();
  const id = saved.save(oldId, workspace.pack);
  if (oldId !== undefined && id !== oldId) {
    tell("Another tab has changed this pack, so your version here is now a separate copy.");
  }
  setAddress(`mine=${id}`);
}

async function packAt(place: string): Promise<Pack> {
  const [kind, value = ""] = place.split("=");
  if (kind === "shared") {
    return decodePack(value);
  }
  if (kind === "mine") {
    return saved.load(value);
  }
  const example = data.examples.find(({ id }) => place === `example=${id}`);
  if (!example) {
    throw new Error("This address names no pack.");
  }
  return fromPlain(example.files);
}

/** Opens the first of these that can be opened, or else the visitor's latest pack, or a new one. */
async function open(...wanted: string[]): Promise<void> {
  tell("");
  const latest = saved.list().map(({ id }) => `mine=${id}`);
  for (const place of [...wanted, ...latest, "example=new-stage"].filter(Boolean)) {
    try {
      workspace.open(await packAt(place));
      setAddress(place);
      if (place.startsWith("shared=")) {
        tell("This pack came from a link. If you edit it, it is saved as a new pack of your own.");
      }
      return;
    } catch (error) {
      tell(messageOf(error));
    }
  }
}

function onClick(id: string, action: () => void | Promise<void>): void {
  element(id, HTMLButtonElement).onclick = async () => {
    menu.hidePopover();
    try {
      await action();
    } catch (error) {
      tell(messageOf(error));
    }
  };
}

function askForPath(suggestion: string, use: (path: string) => void): void {
  const path = prompt("The file's path in the pack:", suggestion)?.trim();
  if (path) {
    use(path);
  }
}

onClick("new-file", () => {
  askForPath("helpers.lua", (path) => {
    const circle = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
  <circle cx="20" cy="20" r="18" fill="#e6b863"/>\n</svg>\n`;
    workspace.add(path, new TextEncoder().encode(path.endsWith(".svg") ? circle : ""));
  });
});
onClick("upload-file", async () => {
  const file = await chooseFile();
  if (file) {
    workspace.requireRoom(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const folder = usualFolders.get(file.name.toLowerCase().replace(/.*\./, "")) ?? "";
    askForPath(folder + file.name, (path) => {
      workspace.add(path, bytes);
    });
  }
});
onClick("rename-file", () => {
  askForPath(workspace.path, (path) => {
    workspace.renameFile(path);
  });
});
onClick("delete-file", () => {
  if (confirm(`Delete ${workspace.path}? This cannot be undone.`)) {
    workspace.removeFile();
  }
});
onClick("delete-pack", async () => {
  const id = ownId();
  if (id !== undefined && confirm(`Delete "${nameOf(workspace.pack)}"? This cannot be undone.`)) {
    saved.remove(id);
    await open();
  }
});
onClick("download", () => {
  const { name, bytes } = zipOf(workspace.pack);
  download(name, bytes);
});
onClick("share", () => {
  const link = element("link", HTMLInputElement);
  link.value = new URL(`#shared=${encodePack(workspace.pack)}`, location.href).href;
  element("copy", HTMLButtonElement).textContent = "Copy";
  element("sharing", HTMLDialogElement).showModal();
  link.select();
});
onClick("copy", async () => {
  await navigator.clipboard.writeText(element("link", HTMLInputElement).value);
  element("copy", HTMLButtonElement).textContent = "Copied";
});
// Browsers offer the clipboard only over HTTPS and on localhost.
element("copy", HTMLButtonElement).hidden = !isSecureContext;
onClick("restart", () => {
  workspace.restart();
});
onClick("dismiss", () => {
  tell("");
});

const sound = element("sound", HTMLInputElement);
sound.onchange = () => {
  workspace.restart(sound.checked);
};
chooser.onchange = () => void open(chooser.value, address);
addEventListener("hashchange", () => void open(location.hash.slice(1), address));
addEventListener("storage", showPacks);
addEventListener("beforeunload", (event) => {
  if (saved.hasUnsaved) {
    event.preventDefault();
  }
});
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "s") {
    event.preventDefault();
    workspace.reload();
  }
});
void open(location.hash.slice(1));
