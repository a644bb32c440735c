// A chart's figures as a table, for a screen reader. It has the words that hovering would show.

const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
// It keeps every digit that was sent, so that a near certainty is not rounded to 100%.
const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 6 });

/** @type {(trace: Trace) => boolean} */
const isBand = (trace) => trace.fill === "toself";

/** @type {(axis: Axis, x: number) => boolean} */
function isInSight({ type, range: [low, high] }, x) {
  const place = type === "log" ? Math.log10(x) : x;
  return low <= place && place <= high;
}

/**
 * The words for a trace's points, by their x. A band has two at each x: its edges.
 * @type {(trace: Trace, axis: Axis) => Map<number, string>}
 */
function column(trace, { ticktext, tickformat }) {
  const { format } = `${ticktext} ${tickformat}`.includes("%") ? PERCENT : NUMBER;
  const texts = /** @type {string[] | undefined} */ (trace.hovertext) ?? trace.y.map(format);
  const between = isBand(trace) ? " to " : ", ";
  const cells = new Map();
  for (const [i, x] of trace.x.entries()) {
    cells.set(x, cells.has(x) ? texts[i] + between + cells.get(x) : texts[i]);
  }
  return cells;
}

/**
 * A table with a column for each of a chart's traces, and a row for each x on its axis.
 * @type {(panel: ChartPanel) => TablePanel}
 */
export function chartTable({ figure: { data, layout }, marks }) {
  const traces = [...data.filter((trace) => !isBand(trace)), ...data.filter(isBand)];
  const columns = traces.map((trace) => column(trace, layout.yaxis));
  const xs = [...new Set(traces.flatMap(({ x }) => x))].filter((x) => isInSight(layout.xaxis, x));
  const subject = layout.yaxis.title?.text;
  const marked = marks
    .filter(({ label }) => label)
    .map(({ x, label }) => ` Marked at ${NUMBER.format(x)}: ${label}.`);
  return {
    kind: "table",
    caption: `The chart’s figures${subject ? `: ${subject}` : ""}.${marked.join("")}`,
    header: [layout.xaxis.title?.text ?? "", ...traces.map(({ name }) => name ?? "")],
    rows: xs
      .sort((a, b) => a - b)
      .map((x) => [NUMBER.format(x), ...columns.map((cells) => cells.get(x) ?? "")]),
    yours: null,
    prose: false,
  };
}
