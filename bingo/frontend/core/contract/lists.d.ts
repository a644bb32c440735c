// What the server and the browser say to each other about a host's list.

/** How a list is read. Whatever the browser leaves out is guessed. */
interface ListChoice {
  reading: string;
  sheet: number | null;
  /** The places of the chosen columns. */
  items: number | null;
  answers: number | null;
}

/** A line as the box would show it, and the reason if it was left out. */
type ListLine = [text: string, leftOut: string];

/** What was read from a text or a file, and the other ways to read it. */
interface Arrival {
  said: string;
  warning: string;
  /** Whether the list stayed as it was, for the reason in `warning`. */
  refused: boolean;
  choice: ListChoice;
  others: [reading: string, label: string][];
  sheets: string[];
  table: { names: string[]; rows: string[][] } | null;
  lines: ListLine[];
  /** Whether the panel that shows all this is open. Only the browser sets it. */
  open?: boolean;
}

/** A text, or a file in base 64. */
type ListSource = { text: string } | { name: string; file: string };

/** The value of an act on a `FileControl`: a source to read, or the whole list just as it is. */
type ListMessage = (ListSource & { choice?: Partial<ListChoice> }) | { lines: string };

interface FileControl extends ControlHead {
  kind: "file";
  largest: number;
  too_large: string;
  /** Whether this game is played with the list. */
  in_use: boolean;
  doubts: [line: string, why: string][];
  warning: string;
}
