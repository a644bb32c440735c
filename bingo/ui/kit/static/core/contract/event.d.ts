// What the server says about an event: its caller, its cards and its paper.

interface Invite {
  url: string;
  code: string | null;
  warning: string;
}

interface CallerControl extends ControlHead {
  kind: "caller";
  parts: Control[];
  /** For each ball, what the caller says and what the cards show. */
  items: [said: string, answer: string][];
  /** All the game's calls; none for a real cage. */
  order: number[];
  called: number[];
  over: boolean;
  answers: boolean;
  seconds: number;
  /** Whether a call tells the time of day. */
  timed: boolean;
}

interface EntryControl extends ControlHead {
  kind: "entry";
  keyboard: "numeric" | null;
}

interface NowPanel {
  kind: "now";
  worded: boolean;
  invites: boolean;
}

interface CalledPanel {
  kind: "called";
  worded: boolean;
  letters: [letter: string, balls: number][];
}

interface ButtonsPanel {
  kind: "buttons";
  controls: ButtonControl[];
}

interface StagesPanel {
  kind: "stages";
  where: string;
  stages: [name: string, how: "won" | "now" | ""][];
  pattern: BoardPanel | null;
}

interface CardsPanel extends CardDesign {
  kind: "cards";
  cards: DealtCard[];
  /** Its game's, in books. */
  colour: string;
  /** Any `count` of the `shapes` wins. A shape counts a card's numbers row by row. */
  goals?: { shout: string; count: number; shapes: number[][] }[];
  /** The name under which a phone keeps this hand, and whether its link has no marks or game. */
  memory?: { key: string; round: number; fresh: boolean };
}

interface CardDesign {
  rows: number;
  columns: number;
  free: number[];
  letters: string;
  names: string[];
  title: string;
  centre: string;
  look: string;
  foot: string;
}

interface DealtCard extends Marked {
  number: number;
  numbers: number[];
  lacking?: number[];
}

interface CodePanel {
  kind: "code";
  with_link?: boolean;
}

interface NumbersPanel {
  kind: "numbers";
  /** The name under which a phone would remember each hand. */
  keys: string[];
  taps: string;
}

interface Poster {
  kind: "poster";
  title: string;
  lines: string[];
}

/** Sizes are in millimetres. */
interface SheetsPanel {
  kind: "sheets";
  label: string;
  design: CardDesign;
  across: number;
  down: number;
  together: number;
  sizes: {
    title: [height: number, type: number];
    label: number;
    letters: number;
    centre: number;
    items: number[];
    tallest: number;
  };
  pages: { label: string[]; colour: string; cards: DealtCard[] }[][];
  caller?: { heading: string; ticks: string[][] };
}

/** A table's `fixed` columns are narrow, and the others share the rest. */
type Paper = ((TablePanel & { fixed: number }) | SheetsPanel | Poster) & { label: string };

type HtmlPanel =
  NowPanel | CalledPanel | ButtonsPanel | CardsPanel | SheetsPanel | CodePanel | NumbersPanel;
