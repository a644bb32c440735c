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
