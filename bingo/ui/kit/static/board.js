// Draws a board.View into an element, changing it in place so that keyboard focus survives.

function element(tag, className, parent) {
  const made = document.createElement(tag);
  made.className = className;
  parent.append(made);
  return made;
}

function shape(tag, attributes, parent) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  parent.append(made);
  return made;
}

// A stroke through each line, and a ring on each cell that two of them share.
function drawLines(svg, size, [rows, columns, diagonals]) {
  const [near, far] = [0.3, size - 0.3];
  const stroke = (x1, y1, x2, y2, kind) =>
    shape("line", { x1, y1, x2, y2, stroke: `var(--${kind})` }, svg);
  for (const r of rows) stroke(near, r + 0.5, far, r + 0.5, "row");
  for (const c of columns) stroke(c + 0.5, near, c + 0.5, far, "column");
  for (const d of diagonals) stroke(near, d ? far : near, far, d ? near : far, "diagonal");
  for (let r = 0; r < size; r++) {
    for (let c = 0; c < size; c++) {
      const slants = diagonals.filter((d) => c === (d ? size - 1 - r : r)).length;
      if (rows.includes(r) + columns.includes(c) + slants > 1) {
        shape("circle", { cx: c + 0.5, cy: r + 0.5, r: 0.17 }, svg);
      }
    }
  }
}

function drawBoard(card, view) {
  const { rows, columns, numbers, clickable } = view;
  const layout = [rows, columns, clickable, view.heading].join();
  if (card.dataset.layout !== layout) {
    card.dataset.layout = layout;
    card.replaceChildren();
    card.style.setProperty("--columns", columns);
    card.style.setProperty("--rows", rows);
    card.style.maxWidth = `${Math.min(columns * 3.8, columns > rows ? 34 : 24)}rem`;
    element("div", "caption", card);
    const heading = element("div", "heading", card);
    for (const letter of view.heading) element("span", "", heading).textContent = letter;
    const cells = element("div", "cells", card);
    for (let i = 0; i < rows * columns; i++) {
      const cell = element(clickable ? "button" : "div", "cell", cells);
      if (clickable) cell.tabIndex = i ? -1 : 0;
    }
    shape("svg", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true }, cells);
  }
  const caption = card.querySelector(".caption");
  caption.replaceChildren();
  for (const words of view.caption) element("div", "", caption).textContent = words;
  card.role = clickable ? "group" : "img";
  card.ariaLabel = [view.label, numbers.filter(Boolean).join(", ")].filter(Boolean).join(": ");

  const [marked, free, lit] = [view.marked, view.free, view.lit].map((cells) => new Set(cells));
  card.querySelectorAll(".cell").forEach((cell, i) => {
    cell.textContent = free.has(i) ? "★" : numbers[i] || "";
    cell.classList.toggle("marked", marked.has(i));
    cell.classList.toggle("free", free.has(i));
    cell.classList.toggle("lit", lit.has(i));
    cell.classList.toggle("blank", numbers.length > 0 && !numbers[i] && !free.has(i));
    if (clickable) {
      const place = `Row ${Math.floor(i / columns) + 1}, column ${(i % columns) + 1}`;
      cell.ariaLabel = free.has(i) ? `${place}, free` : place;
      cell.ariaPressed = marked.has(i);
    }
  });
  const svg = card.querySelector("svg");
  svg.replaceChildren();
  if (view.lines) drawLines(svg, rows, view.lines);
}
