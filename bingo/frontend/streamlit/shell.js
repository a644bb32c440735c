// Lets Streamlit start in older browsers, and says why if it does not. The server puts this and
// shell.html in Streamlit's own page, where it runs before Streamlit's script.
//
// The note starts out saying that the browser is too old, so one that cannot even parse this script
// shows that. Keep the syntax to ES2015, so that the others can offer to try anyway.

{
  /** The seconds to wait for Streamlit to start and connect, and then for its first message. */
  const [TO_CONNECT, TO_ANSWER] = [5, 30];
  const NOT_LOADED = "Part of Bingo Lab did not load. Reload the page to try again.";
  const BLOCKED = `Bingo Lab cannot reach its server, and is still trying. This network may block
    WebSockets, as some school filters do. Try another network, such as mobile data, or ask IT to
    allow WebSocket connections to ${location.host}.`;

  // Streamlit calls this as it loads. It came with Safari 18.4, Chrome 122 and Firefox 131.
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterators.toArray) {
    /** @this {Iterable<unknown>} */
    const value = function toArray() {
      return Array.from(this);
    };
    Object.defineProperty(iterators, "toArray", { value, writable: true, configurable: true });
  }

  const note = /** @type {HTMLElement} */ (document.getElementById("cannot-start"));
  const [sentence, anyway] = /** @type {HTMLElement[]} */ (Array.from(note.children));

  /** The flag `v` came with Safari 17 and Chrome 112, and `registerProperty` with Firefox 128. */
  const isSupported = () => "unicodeSets" in RegExp.prototype && "registerProperty" in CSS;

  /** @type {(seconds: number) => string} */
  const troubleAfter = (seconds) => {
    const app = document.querySelector("[data-test-connection-state]");
    if (seconds < TO_CONNECT) return "";
    if (!app) return NOT_LOADED;
    const connected = app.getAttribute("data-test-connection-state") === "CONNECTED";
    return connected && seconds < TO_ANSWER ? "" : BLOCKED;
  };

  /** Keeps the note up to date, once a second, until loader.js has run. */
  const watch = (seconds = 0) => {
    if (document.documentElement.dataset.bingoLab) return note.remove();
    const trouble = troubleAfter(seconds);
    note.hidden = !trouble;
    if (sentence.textContent !== trouble) sentence.textContent = trouble;
    setTimeout(watch, 1000, seconds + 1);
  };

  /** An older browser may still draw the app. If it does, the visitor may use it. */
  const offerOnceDrawn = () => {
    anyway.hidden = !document.querySelector(".lab main");
    if (anyway.hidden) setTimeout(offerOnceDrawn, 1000);
  };

  if (isSupported()) {
    note.hidden = true;
    // This event follows Streamlit's script, so a slow download does not count against the wait.
    addEventListener("DOMContentLoaded", () => watch());
  } else {
    anyway.onclick = () => note.remove();
    offerOnceDrawn();
  }
}
