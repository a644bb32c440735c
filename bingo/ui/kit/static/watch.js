// Plays one game in the browser. The server hears only where it was stopped, for the link.

const TICK = 700; // milliseconds a ball
const REST = 600; // milliseconds of stillness before the link is written

function build(parent) {
  const root = element("div", "watch", parent);
  const bar = element("div", "bar", root);
  const [play, step, restart] = ["Play", "Step", "Restart"].map((name) => {
    const button = element("button", name.toLowerCase(), bar);
    button.textContent = name;
    return button;
  });
  const [ball, status] = [element("span", "ball", bar), element("p", "status", bar)];
  status.role = "status";
  const [leaders, curve] = [element("div", "leaders", root), element("div", "curve", root)];
  root.parts = { play, step, restart, ball, status, leaders, curve };
  return root;
}

function drawLeaders(leaders, data, at) {
  const called = new Set(data.balls.slice(0, at));
  const nearest = data.leaders[at];
  while (leaders.children.length > nearest.length) leaders.lastChild.remove();
  nearest.forEach(([holder, lacks], place) => {
    const slot = leaders.children[place] ?? element("div", "", leaders);
    if (!slot.firstChild) slot.append(element("p", "", slot), element("div", "card", slot));
    const view = data.cards[holder];
    const progress = lacks === 0 ? ": bingo!" : data.showLacks ? `: needs ${lacks}` : "";
    slot.firstChild.textContent = view.label + progress;
    leaders.classList.toggle("wide", view.columns > view.rows + 1);
    const marked = view.numbers.flatMap((number, i) => (called.has(number) ? [i] : []));
    drawBoard(slot.lastChild, { ...view, marked, lit: lacks === 0 ? data.lit[holder] : [] });
  });
}

function drawCurve(curve, data, at) {
  curve.replaceChildren();
  element("p", "", curve).textContent = data.curveTitle;
  const plot = element("div", "plot", curve);
  const last = data.lastCall;
  const svg = shape("svg", { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" }, plot);
  const label = (text, call, chance, className = "") => {
    const span = element("span", className, plot);
    span.textContent = text;
    Object.assign(span.style, { left: `${(100 * call) / last}%`, bottom: `${100 * chance}%` });
  };
  plot.role = "img";
  plot.ariaLabel = `${data.curveTitle}. We are at call ${at}. ${data.chances?.[at] ?? ""}`;
  for (const call of data.ticks) label(call, call, -0.09);
  for (const chance of [0, 0.5, 1]) label(`${100 * chance}%`, -0.08 * last, chance);
  if (data.guess) {
    const line = { x1: data.guess, x2: data.guess, y1: 0, y2: 1 };
    shape("line", { ...line, stroke: "var(--yours)", "stroke-dasharray": "6 4" }, svg);
    label(`guess ${data.guess}`, data.guess, 1.09);
  }
  if (data.curve) {
    const points = data.curve.map((chance, call) => `${call},${1 - chance}`).join(" ");
    shape("polyline", { points, stroke: "var(--main)" }, svg);
  }
  const height = data.curve?.[at] ?? 0;
  label("", at, height, "dot");
  // The words keep off the curve: above its foot, and below the rest of it.
  const side = at > 0.75 * last ? "" : at > 0.25 * last && height < 0.3 ? "left" : "right";
  label("we are here", at, height < 0.3 ? height + 0.14 : height - 0.18, `here ${side}`);
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".watch") ?? build(parentElement);
  const { play, step, restart, ball, status, leaders, curve } = root.parts;
  const end = data.balls.length;

  const stop = () => {
    clearInterval(root.playing);
    root.playing = null;
  };
  root.draw = () => {
    const { at } = root;
    const chance = data.chances ? ` A winner by now: ${data.chances[at]}` : "";
    ball.textContent = at ? data.balls[at - 1] : "";
    status.textContent = at === end ? data.ending : at ? `Call ${at}.${chance}` : "Ready to call.";
    play.textContent = root.playing ? "Pause" : "Play";
    step.ariaDisabled = at === end;
    drawLeaders(leaders, data, at);
    drawCurve(curve, data, at);
  };
  const goTo = (at) => {
    root.at = Math.min(at, end);
    if (root.at === end) stop();
    clearTimeout(root.resting);
    if (!root.playing) {
      root.resting = setTimeout(() => setTriggerValue("at", (root.linked = root.at)), REST);
    }
    root.draw();
  };

  // A new game, or a link that was changed from outside, moves the position.
  if (root.game !== data.game || (root.heard !== data.at && root.linked !== data.at)) {
    stop();
    clearTimeout(root.resting);
    root.at = root.linked = data.at;
  }
  Object.assign(root, { game: data.game, heard: data.at });
  root.draw();

  play.onclick = () => {
    if (root.playing) {
      stop();
      goTo(root.at);
    } else {
      root.playing = setInterval(() => goTo(root.at + 1), Math.min(TICK, 30_000 / end));
      goTo(root.at === end ? 0 : root.at + 1);
    }
  };
  step.onclick = () => (stop(), goTo(root.at + 1));
  restart.onclick = () => (stop(), goTo(0));
  return () => (stop(), clearTimeout(root.resting));
}
