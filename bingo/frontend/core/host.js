// The one way in which the scripts reach whatever answers their requests: a Streamlit server, or
// Python in this browser. A host hands itself to `start`, and its messages to `receive`, in main.js.

/**
 * @typedef {object} HostListeners
 * @property {() => void} moved Called after Back or Forward.
 * @property {(online: boolean, forGood: boolean) => void} connection Called when the host stops or
 *   starts answering. If it has stopped for good, only a reload helps.
 *
 * @typedef {object} Host
 * @property {(envelope: Envelope) => void} send Sends a request, which takes over from the last.
 * @property {(paths: string[]) => Address} address Reads the address bar, given the pages' paths.
 * @property {(how: "push" | "replace", address: Address) => void} write Writes the history.
 * @property {(listeners: HostListeners) => void} watch Starts to tell the listeners of changes.
 * @property {string} outside The URL that pages' paths follow, as other people would open it.
 * @property {boolean} inCloud Whether a hosting service draws its badge over a corner of the page.
 */

/** It is filled in before any other script asks. */
export const host = /** @type {Host} */ ({});

/** The URL that pages' paths follow, as other people would open it. */
export const outside = () => host.outside;

/** Whether the page is in Community Cloud's frame. */
export const isInCloud = () => host.inCloud;

/** Whether another site shows the page in a frame, as Share's embed code does. */
export const isEmbedded = () => new URLSearchParams(location.search).get("embed") === "true";
