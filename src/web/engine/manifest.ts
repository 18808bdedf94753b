// The list of what the game downloads. Each file is gzipped, and is named after its contents so
// that a cache never mixes two versions.

export interface Download {
  /** Its name in the site's `engine` folder. */
  name: string;
  size: number;
}

/** A zip of large files, for which `assets` has placeholders. */
export interface LaterDownload extends Download {
  paths: string[];
  /** Whether most players will need it, so that it is worth fetching before it is asked for. */
  prefetch: boolean;
}

export interface Manifest {
  program: Download;
  /** A zip of the scripts, the art and the two main fonts. */
  assets: Download;
  later: LaterDownload[];
}
