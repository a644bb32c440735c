// One board as a component. A click shows at once; the server's copy follows.

const PATIENCE = 2000; // milliseconds for which a click outranks an older reply

export default function ({ data, parentElement, setTriggerValue }) {
  const card = parentElement.querySelector(".card") ?? element("div", "card", parentElement);
  const draw = () => drawBoard(card, { ...data, marked: card.clicked ?? data.marked });
  const settle = () => {
    card.clicked = null;
    draw();
  };
  clearTimeout(card.timer);
  if (String(card.clicked) === String(data.marked)) card.clicked = null;
  if (card.clicked) card.timer = setTimeout(settle, PATIENCE);
  draw();
  if (!data.clickable) return;

  const cells = [...card.querySelectorAll(".cell")];
  const focus = (next) => {
    for (const cell of cells) cell.tabIndex = cell === next ? 0 : -1;
    next.focus();
  };
  card.onclick = ({ target }) => {
    const index = cells.indexOf(target);
    if (index < 0) return;
    const marked = new Set(card.clicked ?? data.marked);
    if (!marked.delete(index)) marked.add(index);
    card.clicked = [...marked].sort((a, b) => a - b);
    clearTimeout(card.timer);
    card.timer = setTimeout(settle, 5 * PATIENCE);
    focus(target);
    draw();
    setTriggerValue("cells", card.clicked);
  };
  card.onkeydown = (event) => {
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -data.columns, ArrowDown: data.columns };
    if (!(event.key in steps)) return;
    event.preventDefault();
    focus(cells[cells.indexOf(event.target) + steps[event.key]] ?? event.target);
  };
}
