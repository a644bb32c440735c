// Sent inline, after a line that lists `files`. It fetches the rest all at once, a single time.

const urls = files.map((file) => new URL(file, document.baseURI).href);

function link(rel, href) {
  const element = Object.assign(document.createElement("link"), { rel, href });
  document.head.append(element);
  return new Promise((resolve) => element.addEventListener("load", resolve));
}

const ending = (suffix) => urls.filter((url) => url.endsWith(suffix));
const sheets = ending(".css").map((url) => link("stylesheet", url));
for (const url of ending(".js")) link("modulepreload", url);
const loaded = Promise.all([import(ending("/main.js")[0]), ...sheets]);

export default async function (component) {
  (await loaded)[0].default(component);
}
