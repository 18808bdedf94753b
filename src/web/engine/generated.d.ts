// Modules that exist only once the site is built. cmake/web/site.mts tells esbuild where.

declare module "tractrix:program" {
  /** Emscripten's loader for tractrix.wasm. */
  export default function createProgram(settings: object): Promise<unknown>;
}

declare module "tractrix:manifest" {
  const manifest: import("./manifest.ts").Manifest;
  export default manifest;
}

declare module "tractrix:translations" {
  /** For each language's code, each English text with its translation. */
  const catalogues: Record<string, [string, string][]>;
  export default catalogues;
}
