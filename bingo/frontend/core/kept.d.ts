// What the browser keeps between visits. Each format has a version, and must open in later releases.

/** New values by parameter. An empty one takes its parameter out of the address. */
type Changes = Record<string, string | number>;

/** Values of one kind, by their keys. Saving null deletes one. */
interface Shelf<Value> {
  load(key: string): Value | null;
  save(key: string, value: Value | null): void;
  keys(): string[];
}

/** The latest state of an event, with what Your events says of it. */
interface KeptEvent extends Pick<EventOnShow, "title" | "about" | "path" | "view"> {
  version: number;
  /** The event's parameters, as a link has them. */
  query: string;
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  /** The identity of the event that was started in its place. */
  next?: string;
  /** A game's calls before the last Undo. They are in no link, since they are calls to come. */
  undone?: { game: string; balls: number[] };
}

/** A player's marks. */
interface KeptMarks {
  version: number;
  revision: number;
  /** The game whose page is open. */
  game: number;
  /** Each game's marks, as a link has them. */
  pages: Record<string, string>;
}
