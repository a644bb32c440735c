// The Share sheet: a page's link for anyone, for pupils, and for its host.

import { controls } from "../controls/controls.js";
import { sheet } from "../controls/sheet.js";
import { h } from "../core/dom.js";
import { state, update } from "../core/state.js";
import { copyable } from "./copy.js";
import { note } from "./text.js";

let forPupils = false;

/** @type {(invite: Invite) => Content} */
const linkAndCode = ({ url, code, warning }) => [
  copyable("Link", url, "Copy", "button primary"),
  code
    ? h("img", { class: "code", src: code, alt: "A QR code of the link" })
    : h("p", {}, "This link is too long for a QR code. Copy it instead."),
  warning && h("p", { class: "aside" }, warning),
];

/**
 * The host's own link, which stays folded away until it is asked for.
 * @type {(host: {url: string, about: string}) => Markup}
 */
const forTheHost = ({ url, about }) =>
  h(
    "details",
    { class: "own" },
    h("summary", {}, "The host’s link"),
    h("p", { class: "aside" }, about),
    copyable("The host’s link", url, "Copy", "button"),
  );

/**
 * The links. They are withheld while an act is unanswered, since they would be those of the page
 * before it.
 * @type {() => Content}
 */
function links() {
  const { session, draft, held } = state;
  const changing = session.acts.length > 0 || held || draft?.counted === false;
  const extras = changing || session.opening || session.outdated ? null : session.page?.extras;
  if (extras?.failed?.share) return note(extras.failed.share);
  if (!extras?.share) return h("p", { class: "aside" }, "One moment…");
  const { about, embed, picture, host, for_pupils: pupils } = extras.share;
  if (forPupils && pupils) return linkAndCode(pupils);
  return [
    about && h("p", {}, about),
    linkAndCode(extras.share),
    embed && copyable("Embed snippet", embed, "Embed", "button"),
    picture && copyable("Snippet for the picture alone", picture, "Picture", "button"),
    host && forTheHost(host),
  ];
}

/**
 * The choice between the usual link and the one for pupils, with the box for their task.
 * @type {(box: AnyControl) => Content}
 */
function audience(box) {
  /** @type {(label: string, pupils: boolean) => Markup} */
  const tab = (label, pupils) => {
    const onclick = () => {
      forPupils = pupils;
      update();
    };
    return h("button", { "aria-pressed": forPupils === pupils, onclick }, label);
  };
  const tabs = { class: "tabs", role: "group", "aria-label": "Who the link is for" };
  return [
    h("div", tabs, tab("For anyone", false), tab("For pupils", true)),
    forPupils && [
      h("p", { class: "aside" }, "Pupils get no menu, and each gets a sample of their own."),
      controls([box]),
    ],
  ];
}

/**
 * Draws the Share button, and its sheet while that is open.
 * @type {() => Markup}
 */
export function share() {
  const box = state.session.page?.task_box;
  return sheet("share", "Share", () => [box && audience(box), links()], { want: "share" });
}
