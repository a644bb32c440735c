// Sent inline, after a line that lists `files`. It fetches the rest all at once, a single time.

const FAILED = "Part of Bingo Lab did not load. Your settings are safe in the address. ";

/** @type {(file: string) => string} */
const urlOf = (file) => new URL(file, document.baseURI).href;

/** @type {(rel: string, file: string) => Promise<unknown>} */
const link = (rel, file) =>
  new Promise((onload, onerror) => {
    const props = { rel, href: urlOf(file), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), props));
  });

/** Browsers remember that a script failed, so only a reload helps. The first is made unasked. */
function failed() {
  const [visit] = performance.getEntriesByType("navigation");
  if (visit instanceof PerformanceNavigationTiming && visit.type !== "reload") {
    location.reload();
    return;
  }
  const again = { textContent: "Try again", onclick: () => location.reload() };
  const note = Object.assign(document.createElement("p"), { role: "alert" });
  note.style.cssText = "position:fixed;inset:40% 1em auto;text-align:center;font:18px sans-serif";
  note.style.color = getComputedStyle(document.querySelector(".stApp") ?? document.body).color;
  note.append(FAILED, Object.assign(document.createElement("button"), again));
  document.body.append(note);
}

// A second loader is a newer version's, and its scripts must not run beside the old ones.
const { dataset } = document.documentElement;
if (dataset.bingoLab) location.reload();
dataset.bingoLab = files.folder;

const styles = link("stylesheet", files.styles);
// If a script fails, its import says so.
for (const name of files.scripts) link("modulepreload", `${files.folder}/${name}`).catch(() => {});
const loaded = Promise.all([import(urlOf(`${files.folder}/streamlit/component.js`)), styles]).catch(
  failed,
);

/** @param {Component} component */
export default async function (component) {
  (await loaded)?.[0].default(component);
}
