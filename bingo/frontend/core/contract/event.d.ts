// What the server says about an event: its caller, its cards and its paper.

interface Invite {
  url: string;
  code: string | null;
  warning: string;
}

/** The event in a page's link, as Your events lists it. */
interface EventOnShow {
  title: string;
  about: string;
  /** The page and the view at which it is continued. */
  path: string;
  view: string;
  /** Whether this view is a step of hosting, and not a question beside the event. */
  hosting: boolean;
  /** Whether what this view prints or shares issues cards that are not yet out. */
  hands_out: boolean;
}

interface CallerControl extends ControlHead {
  kind: "caller";
  /** For each ball, what the caller says and what the cards show. */
  items: [said: string, answer: string][];
  /** The balls that can be called. */
  balls: number[];
  called: number[];
  /** The number of calls that cannot be undone, since a prize was claimed on the last of them. */
  kept: number;
  over: boolean;
  worded: boolean;
  clued: boolean;
  seconds: number;
}

/** The buttons that clear a player's marks and turn their pages. */
interface BookControl extends ControlHead {
  kind: "book";
}

/** Before the first call it may show the players' code, a button or a notice. */
interface NowPanel {
  kind: "now";
  invites: boolean;
  button: ButtonControl | null;
  notice: string;
}

interface CalledPanel {
  kind: "called";
  letters: [letter: string, balls: number][];
}

interface ButtonsPanel {
  kind: "buttons";
  controls: (ButtonControl | BoxControl)[];
}

interface StagesPanel {
  kind: "stages";
  where: string;
  stages: [name: string, how: "won" | "now" | ""][];
  /** The name of the prize that is being played for. */
  prize: string;
  pattern: BoardPanel | null;
}

interface CardsPanel extends CardDesign {
  kind: "cards";
  cards: DealtCard[];
  /** Its game's, in books. */
  colour: string;
}

/** Any `count` of the `shapes` wins. A shape counts a card's numbers row by row. */
interface Goal {
  shout: string;
  count: number;
  shapes: number[][];
}

/** One game's cards in a player's book. */
interface BookPage {
  game: number;
  headline: string;
  cards: DealtCard[];
  colour: string;
  goals: Goal[];
}

/** A player's own cards. The other pages of the book are among the page's details. */
interface HandPanel extends CardDesign {
  kind: "hand";
  /** The name under which a phone keeps the marks. */
  key: string;
  games: number;
  page: BookPage;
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

interface DealtCard {
  number: number;
  numbers: number[];
  /** Its book's name, if that holds other cards too. */
  book: string;
  marked?: number[];
  lit?: number[];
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
  | NowPanel
  | CalledPanel
  | ButtonsPanel
  | CardsPanel
  | HandPanel
  | SheetsPanel
  | CodePanel
  | NumbersPanel;
