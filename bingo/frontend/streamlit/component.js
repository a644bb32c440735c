// Where Streamlit hands over each of the server's messages.

import { followTheme, receive, root, skipToMain, start, unpacked } from "../main.js";
import { printPage } from "../page/print.js";
import { streamlit, takeKeys, takeOverMain } from "./host.js";

/** @type {Component | undefined} The element that holds the page, as Streamlit last drew it. */
let holder;

/** @type {(site: Site, component: Component) => void} */
function open(site, component) {
  const started = Boolean(holder);
  holder = component;
  if (root.parentElement !== holder.parentElement) holder.parentElement.append(root);
  if (started) return followTheme();
  const host = streamlit((envelope) => holder?.setTriggerValue("request", envelope));
  start(host, site);
  takeKeys(printPage);
  takeOverMain(skipToMain);
}

/** @param {Component} component */
export default async function (component) {
  const message = await unpacked(component.data);
  if (message.kind === "site") open(message, component);
  receive(message);
}
