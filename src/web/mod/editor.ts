// The text editor. Each file keeps its own cursor and undo history.

import { acceptCompletion } from "@codemirror/autocomplete";
import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { xml } from "@codemirror/legacy-modes/mode/xml";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { EditorState, type Extension, type Line } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { GameError } from "../engine/tractrix.ts";
import { luaHelp } from "./lua_help.ts";

function languageOf(path: string): Extension {
  if (/\.lua$/i.test(path)) {
    return [StreamLanguage.define(lua), luaHelp];
  }
  if (/\.toml$/i.test(path)) {
    return StreamLanguage.define(toml);
  }
  return /\.(svg|xml|tmx|tsx)$/i.test(path) ? StreamLanguage.define(xml) : [];
}

export class Editor {
  readonly #view: EditorView;
  readonly #states = new Map<string, EditorState>();
  #path = "";

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (path: string, text: string) => void,
  ) {
    this.#view = new EditorView({ parent });
  }

  /** The file that is showing. */
  get path(): string {
    return this.#path;
  }

  /** Call this when a file is replaced or removed. With no path, all are forgotten. */
  forget(path?: string): void {
    if (path === undefined) {
      this.#states.clear();
    } else {
      this.#states.delete(path);
    }
  }

  /** `text` is undefined for a file that cannot be edited. */
  show(path: string, text: string | undefined): void {
    this.#path = path;
    this.#view.setState(this.#states.get(path) ?? this.#newState(path, text));
  }

  /** Underlines the line of the error, if that is in this file. */
  mark(error: GameError | undefined): void {
    const marks: Diagnostic[] = [];
    if (error?.file === this.#path && error.line > 0) {
      const { from, to, text } = this.#line(error.line);
      const start = from + text.length - text.trimStart().length;
      marks.push({ from: start, to, severity: "error", message: error.message });
    }
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(line).from }, scrollIntoView: true });
    this.#view.focus();
  }

  #line(number: number): Line {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }

  #newState(path: string, text: string | undefined): EditorState {
    return EditorState.create({
      doc: text ?? "This file is not UTF-8 text, so it cannot be edited here.",
      extensions: [
        basicSetup,
        oneDark,
        lintGutter(),
        text === undefined ? EditorState.readOnly.of(true) : languageOf(path),
        // With no completion to accept, Tab leaves the editor, as it does any other control.
        keymap.of([{ key: "Tab", run: acceptCompletion }]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": path }),
        EditorView.updateListener.of((update) => {
          this.#states.set(path, update.state);
          if (update.docChanged) {
            this.onEdit(path, update.state.doc.toString());
          }
        }),
      ],
    });
  }
}
