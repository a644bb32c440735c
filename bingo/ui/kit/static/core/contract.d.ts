// What the browser and the server send each other. tests/pages/test_contract.py holds the requests
// to contract.py, and checks real messages of the server against the rest.

// From the browser

interface Address {
  path: string;
  query: string;
}

interface Act {
  id: string;
  value: string;
  /** For a tap: the board that it was made on. */
  layout?: number;
  /** The visitor's time of day, for an act that needs it. */
  clock?: string;
}

type ExtraName = "share" | "csv";

interface PageRequest extends Address {
  acts: Act[];
  outside?: string;
  go?: { path: string; by: string; left: Address[] };
  preview?: Act;
  want?: ExtraName;
}

interface Envelope {
  id: number | null;
  request: PageRequest;
  /** Given if a slider's frames are wanted: the name of those that the browser has. */
  frames?: string;
}

// From the server

type Message = Site | Reply | Details | Frames;

interface Site {
  kind: "site";
  plotly: string;
  /** The first entry is the home page. */
  menu: { name: string; paths: string[] }[];
  palette: Palette;
}

type Palette = Record<"main" | "yours" | "context" | "observed" | LineKind, string>;
type LineKind = "row" | "column" | "diagonal";

type Reply = PageReply | GoReply | PreviewReply | Refusal;

interface ReplyHead {
  /** Null where Streamlit ran the page by itself. */
  id: number | null;
  asked: Address;
  at: number;
}

interface PageReply extends ReplyHead, Address {
  kind: "page";
  /** The query after each act. */
  steps: string[];
  problem: Problem | null;
  arrival: Arrival | null;
  question: string;
  frame: Frame;
  picks: Picks | null;
  frames: FramesOnOffer | null;
  notes: string[];
  caption: string;
  projector: boolean;
  /** Whether only the picture is shown. */
  bare: boolean;
  download: { name: string; query: string } | null;
  clicker: boolean;
  has_details: boolean;
  invites: boolean;
  invite?: Invite;
  extras?: { [Name in ExtraName]?: Extras[Name] | { failed: string } };
}

/** Its address is the one to go to. */
interface GoReply extends ReplyHead, Address {
  kind: "go";
  steps: string[];
}

interface PreviewReply extends ReplyHead {
  kind: "preview";
  frame: Frame;
  frames: FramesOnOffer | null;
}

interface Refusal extends ReplyHead {
  kind: "refusal";
  why: string;
  /** Whether the same request may succeed later. */
  again: boolean;
}

/** The expensive part of a page, which follows it. */
interface Details extends Address {
  kind: "details";
  sentence: string;
  shares: SharesRow[];
  working: Block[];
  paper: Paper | null;
}

interface FramesOnOffer {
  slider: string;
  name: string;
}

interface Frames {
  kind: "frames";
  name: string;
  at: Record<string, { frame: Frame; picks: Picks | null }>;
}

/** What was wrong with an act. Unless it was `refused`, the value `used` took its place. */
interface Problem {
  id: string;
  value: string;
  why: string;
  refused: boolean;
  used: string | null;
  /** Whether it will be made if the visitor insists. */
  insist: boolean;
}

/** What tidying did to a list, and the other ways to read it. */
interface Arrival {
  said: string;
  others: [reading: string, label: string][];
}

interface Invite {
  url: string;
  code: string | null;
  warning: string;
}

interface Extras {
  share: Invite & { embed: string; picture: string };
  csv: string;
}

/** All that moves with a slider. */
interface Frame {
  controls: Rows;
  scene: Scene;
  pick: CallPick;
  call: number;
  why: Why | null;
}

/** Without `titles` it has no steps, and shows only the details' working. */
interface Why {
  titles: string[];
  number: number;
  words: string;
  formula: string;
  article: LinkControl | null;
}

type Block =
  | string
  | TablePanel
  | { kind: "formula"; text: string }
  | { kind: "list"; items: string[]; lines: number }
  | { kind: "drawing"; panel: DrawnPanel; ems: number }
  | { kind: "claims"; rows: Claim[]; panel: DrawnPanel };

interface Claim {
  says: string;
  finds: string;
  agrees: boolean;
  note: string;
  link: LinkControl;
}

interface Section {
  title: string;
  source: { name: string; url: string } | null;
  blocks: Block[];
}

type Rows = Record<
  "top" | "side" | "more" | "votes" | "answer" | "foot" | "tools" | "steps" | "views",
  Control[]
>;

interface Scene {
  headline: string;
  lines: string[];
  picture: Panel[];
  about: string;
  uncertainty: string | null;
  tagged: boolean;
  card: BoardPanel | StagesPanel | null;
  aside: string;
  tiles: { path: string; title: string; line: string; picture: DrawnPanel }[];
  paper: Paper | null;
  document: Section[];
}

interface CallPick {
  sentence: string;
  marks: Mark[];
  headline: string;
  called: string;
}

interface Picks {
  id: string;
  at: Record<string, { pick: CallPick; call: number }>;
  chosen: string | null;
  tapped: boolean;
}

// Controls

type Control =
  | SliderControl
  | BoxControl
  | FileControl
  | SwitchControl
  | ChoiceControl
  | GalleryControl
  | ButtonControl
  | LinkControl
  | PlayerControl
  | CallerControl
  | EntryControl
  | CellsControl
  | GroupControl
  | SheetControl;

interface ControlHead {
  id: string;
  label: string;
  value?: string;
  hint?: string;
  parts?: Control[];
}

interface TypedControl extends ControlHead {
  value: string;
  /** Given for a number. */
  keyboard?: "numeric" | "decimal";
}

interface SliderControl extends TypedControl {
  kind: "slider";
  stops: string[];
  tone?: "yours";
}

interface BoxControl extends TypedControl {
  kind: "box" | "count" | "area";
  placeholder?: string;
  unit?: string;
  /** Whether its label stands before it. */
  before?: boolean;
  /** Whether Enter leaves it. */
  done?: boolean;
}

interface FileControl extends ControlHead {
  kind: "file";
  largest: number;
  too_large: string;
}

interface SwitchControl extends ControlHead {
  kind: "switch";
  value: string;
}

interface Choosing extends ControlHead {
  value: string;
  options: [id: string, label: string][];
  short?: string[];
}

interface ChoiceControl extends Choosing {
  kind: "tabs" | "menu" | "looks";
}

interface GalleryControl extends Choosing {
  kind: "gallery";
  pictures: Record<string, BoardPanel>;
}

interface ButtonControl extends ControlHead {
  kind: "button" | "print";
  short?: string;
  sign?: string;
  primary?: boolean;
  idle?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  wide?: boolean;
  /** For printing: whether that is also an act. */
  noted?: boolean;
  /** For a vote: how many it has, and whether it is the answer. */
  count?: number;
  right?: boolean;
}

interface LinkControl extends ControlHead {
  kind: "link";
  path: string;
  /** Given if it leads to just this address. */
  query?: string;
  primary?: boolean;
  /** Its query in a new tab. */
  href?: string;
  current?: boolean;
}

interface PlayerControl extends ControlHead {
  kind: "player";
  value: string;
  stops: string[];
  balls?: number[];
  /** Given if it is one button, with these words. */
  invites?: string;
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

interface CellsControl extends ControlHead {
  kind: "cells";
  board: BoardPanel;
}

interface GroupControl extends ControlHead {
  kind: "group";
  parts: Control[];
  titled?: boolean;
  inset?: boolean;
}

interface SheetControl extends ControlHead {
  kind: "sheet";
  value: string;
  parts: Control[];
}

// Pictures

type Panel =
  DrawnPanel | GroupPanel | SharesPanel | ChartPanel | RacePanel | TablePanel | HtmlPanel;
type DrawnPanel =
  | BoardPanel
  | PilesPanel
  | WallPanel
  | BannerPanel
  | DigitsPanel
  | DotsPanel
  | ScalePanel
  | TimelinePanel
  | SketchPanel;
type HtmlPanel =
  NowPanel | CalledPanel | ButtonsPanel | CardsPanel | SheetsPanel | CodePanel | NumbersPanel;

interface GroupPanel {
  kind: "group";
  way: "row" | "column" | "either" | "lead";
  parts: { panel: Panel; weight: number; ems: number; spare: boolean }[];
}

interface PilesPanel {
  kind: "piles";
  label: string;
  piles: { name: string; top: string; items: [time: number, balls: number[]][] }[];
  /** The items that the tallest pile has room for. */
  most: number;
  tubes: boolean;
  call?: number;
  /** Whether the item that lands on this call is picked out. */
  fresh?: boolean;
  /** The balls that matter, if not all do. */
  strong?: number[];
  caption?: string[];
  levels?: { heights: number[]; kind: LineKind; words: string[] }[];
}

interface WallPanel {
  kind: "wall";
  label: string;
  rows: number;
  columns: number;
  free: number[];
  cards: number[][];
  balls: number[];
  wins: [card: number, cells: number[]][];
  call?: number;
}

interface BannerPanel {
  kind: "banner";
  text: string;
  above: string;
  colour: string;
}

interface DigitsPanel {
  kind: "digits";
  label: string;
  /** How many digits after the point a float keeps. */
  kept: number;
  header: [name: string, kept: string, lost: string, ...figures: string[]];
  rows: { name: string; digits: string; figures: string[] }[];
  room: number;
}

/** Cells are counted row by row. */
interface Marked {
  marked?: number[];
  lit?: number[];
  /** The control that a tap goes to. */
  taps?: string;
  layout?: number;
  /** Whether a mark stays when it is tapped again. */
  kept?: boolean;
}

type BoardLines = [rows: number[], columns: number[], diagonals: number[]];

interface BoardPanel extends Marked {
  kind: "board";
  rows: number;
  columns: number;
  label: string;
  numbers?: number[];
  free?: number[];
  gaps?: number[];
  ringed?: number[];
  lines?: BoardLines;
  letters?: string;
  heading?: string[];
  caption?: string[];
  footing?: string[];
  tinted?: boolean;
  /** Cells in the colour of a kind of line. */
  fills?: Partial<Record<LineKind, number[]>>;
  /** Whether lines are only shaded, and the other cells outlined. */
  flat?: boolean;
  /** The rows to leave room for, so that it has the scale of the board beside it. */
  room?: number;
  /** The part that is shown enlarged. */
  window?: [row: number, column: number, size: number];
  weights?: [beside: number, over: number];
}

interface RacePanel {
  kind: "race";
  cards: Record<string, BoardPanel & { numbers: number[]; free: number[]; wins: number[] }>;
  balls: number[];
  leaders: [card: number, lacks: number][][];
  counted: boolean;
  /** Given for the leader alone: the kind of line that it wins by. */
  wins_by?: LineKind;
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

interface DotsPanel {
  kind: "dots";
  total: 100 | 1000;
  counts: number[];
  names: string[];
  caption: string;
  label: string;
  bare?: boolean;
}

interface ScalePanel {
  kind: "scale";
  label: string;
  ticks: number;
  caption: string;
  counts: [share: number, name: string, digits: string, short: string][];
  known: [share: number, name: string][];
}

/** Its rows are among the page's details. */
interface SharesPanel {
  kind: "shares";
  count: number;
}

interface SharesRow {
  name: string;
  parts: { share: number; texts: string[]; covered: boolean }[];
}

interface TimelinePanel {
  kind: "timeline";
  label: string;
  rows: { time: string; name: string; game: boolean; ends: number[] }[];
  ticks: [share: number, text: string][];
  end: [share: number, text: string];
  late: number;
  bare?: boolean;
}

interface TablePanel {
  kind: "table";
  caption: string;
  header: string[];
  rows: string[][];
  yours: number | null;
  /** Whether its cells are words, not figures. */
  prose?: boolean;
}

/** A table's `fixed` columns are narrow, and the others share the rest. */
type Paper = ((TablePanel & { fixed: number }) | SheetsPanel | Poster) & { label: string };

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

interface ChartPanel {
  kind: "chart";
  figure: Figure;
  label: string;
  marks: Mark[];
}

interface SketchPanel {
  kind: "sketch";
  figure: Figure;
}

interface Mark {
  x: number;
  y: number | null;
  label: string;
  colour: string;
  short: string;
}

// The parts of Plotly's format that the scripts read. Plotly gets the rest unread.

interface Figure {
  data: Trace[];
  layout: Layout;
}

interface Trace {
  type: "scatter" | "bar";
  name?: string;
  x: number[];
  y: number[];
  yaxis?: "y2";
  mode?: string;
  width?: number;
  fill?: string;
  fillcolor?: string;
  line?: Stroke;
  marker?: { color: string; size?: number; opacity?: number[]; line?: Stroke };
  meta?: { near: number; short?: string } | null;
  [other: string]: unknown;
}

interface Stroke {
  color?: string;
  width: number;
  dash?: string;
}

interface Layout {
  xaxis: Axis;
  yaxis: Axis;
  yaxis2?: Axis;
  /** Given if the x axis was fitted to the curve: where the curve is. */
  meta?: { middle: number };
  shapes?: Shape[];
  annotations?: Annotation[];
  [other: string]: unknown;
}

interface Axis {
  range: number[];
  domain?: number[];
  type?: "log";
  title?: { text?: string; standoff?: number };
  ticktext?: string[];
  [other: string]: unknown;
}

interface Shape {
  type: string;
  x0: number;
  x1: number;
  y0: number;
  y1: number;
  fillcolor?: string;
  line: Stroke;
  [other: string]: unknown;
}

interface Annotation {
  text: string;
  x: number;
  y: number;
  font: { color: string; size: number; weight: number };
  [other: string]: unknown;
}
