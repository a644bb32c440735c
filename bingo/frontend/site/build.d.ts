// What the site's build tells its scripts, and what its page and its worker tell each other.

/** A deflated file's path on the site, and its size in bytes. */
type Deflated = [path: string, size: number];

/** The build writes this in each page. */
interface SiteListing {
  site: Site;
  /** The folder with our scripts and the default scenes. */
  app: string;
  /** A provisional default scene lacks the seed or the event that each visitor gets afresh. */
  pages: Record<string, { title: string; provisional: boolean }>;
  python: Record<"runtime" | "library" | "packages", Deflated>;
  /** The packages that are fetched only when a request needs them, by their names. */
  on_demand: Record<string, Deflated>;
}

/** A request, and an object URL that the page revokes once it no longer wants the answer. */
interface WorkerJob {
  envelope: Envelope;
  token: string;
}

type ToWorker = { listing: SiteListing; folder: string } | WorkerJob;

type FromWorker =
  | { kind: "loading" | "working"; done: number | undefined }
  | { kind: "message"; bytes: Uint8Array<ArrayBuffer> }
  | { kind: "heard" | "offline" | "online" | "ready" | "failed" };

/** The build writes this above the service worker. */
declare const build: {
  version: string;
  /** The SHA-256 of each file to keep, in base 64, by its path. */
  digests: Record<string, string>;
  paths: string[];
  /** The HTML of every page, with `$root` in place of the site's URL. */
  page: string;
};

declare module "pyodide/*.mjs";

/** This is defined in page.html. It shows the note that the app cannot start. */
declare function cannotStart(): void;
