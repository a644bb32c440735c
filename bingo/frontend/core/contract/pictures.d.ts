// The panels of a picture, as the server describes them.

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
  /** Short texts to write on cells. */
  notes?: [cell: number, text: string][];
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
  tickvals?: number[];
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
  /** Given if it is written over its curve, which this colour hides. */
  bgcolor?: string;
  [other: string]: unknown;
}
