// What cmake/web/playground.mts gathers for the playground when the site is built.

import type { PlainPack } from "./pack.ts";

/** A name in the Lua API. */
export interface ApiName {
  /** Its class or table. It is "" for a global, and "event" for the name of an event. */
  owner: string;
  name: string;
  /** As the annotations write it, such as "number" or "fun(ticks?: number)". */
  type: string;
  help: string;
}

export interface Example {
  id: string;
  title: string;
  isTemplate: boolean;
  files: PlainPack;
}

export interface BuildData {
  api: ApiName[];
  examples: Example[];
}
