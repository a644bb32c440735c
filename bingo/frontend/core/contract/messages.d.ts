// What the browser and the server send each other. tests/pages/test_contract.py holds the requests
// to contract.py, and checks real messages of the server against this folder.

// From the browser

interface Address {
  path: string;
  query: string;
}

interface Act {
  id: string;
  value: string;
  /** For a tap: the board that it was made on. */
  layout?: number;
  /** The visitor's time of day, for an act that needs it. */
  clock?: string;
  /** Whether the visitor has said yes to the question that this act raised before. */
  confirmed?: boolean;
}

type ExtraName = "share" | "csv";

interface PageRequest extends Address {
  acts: Act[];
  outside?: string;
  go?: { path: string; by: string; left: Address[] };
  preview?: Act;
  want?: ExtraName;
}

interface Envelope {
  id: number | null;
  request: PageRequest;
  /** Given if a slider's frames are wanted: the name of those that the browser has. */
  frames?: string;
}

// From the server

type Message = Site | Reply | Details | Odds | Frames;

interface Site {
  kind: "site";
  plotly: string;
  /** The first entry is the home page. */
  menu: { name: string; paths: string[] }[];
  palette: Palette;
  /** The parameters that belong to an event, and not to the page that it is shown on. */
  event_parameters: string[];
}

type Palette = Record<"main" | "yours" | "context" | "observed" | LineKind, string>;
type LineKind = "row" | "column" | "diagonal";

type Reply = PageReply | GoReply | PreviewReply | Refusal;

interface ReplyHead {
  /** Null where Streamlit ran the page by itself. */
  id: number | null;
  asked: Address;
  at: number;
}

interface PageReply extends ReplyHead, Address {
  kind: "page";
  /** The query after each act. */
  steps: string[];
  problem: Problem | null;
  arrival: Arrival | null;
  question: string;
  /** The title of its event, if it has one. */
  title: string;
  frame: Frame;
  /** The calls, while a verdict or the results cover them. */
  covered?: Frame;
  picks: Picks | null;
  frames: FramesOnOffer | null;
  notes: string[];
  caption: string;
  projector: boolean;
  /** Whether only the picture is shown. */
  bare: boolean;
  download: { name: string; address: string } | null;
  event: EventOnShow | null;
  for_guests: boolean;
  lists_events: boolean;
  clicker: boolean;
  has_details: boolean;
  /** Whether an `Odds` message follows the page and its details. */
  odds_follow: boolean;
  invites: boolean;
  invite?: Invite;
  extras?: { [Name in ExtraName]?: Extras[Name] | { failed: string } };
}

/** Its address is the one to go to. */
interface GoReply extends ReplyHead, Address {
  kind: "go";
  steps: string[];
}

interface PreviewReply extends ReplyHead {
  kind: "preview";
  frame: Frame;
  frames: FramesOnOffer | null;
}

interface Refusal extends ReplyHead {
  kind: "refusal";
  why: string;
  /** Whether the same request may succeed later. */
  again: boolean;
}

/** The expensive part of a page, which follows it. */
interface Details extends Address {
  kind: "details";
  sentence: string;
  shares: SharesRow[];
  working: Block[];
  paper: Paper | null;
  book: BookPage[];
}

/** The odds beside an event's cards, claims or calls, which do not wait for them. */
interface Odds extends Address {
  kind: "odds";
  /** These two take the place of the details' own. */
  sentence: string;
  working: Block[];
  /** The parts of the page again, with the odds in them. It is null if they failed. */
  answer:
    | ({ [Part in "frame" | "picks" | "notes" | "download"]: PageReply[Part] } & {
        covered?: Frame;
      })
    | null;
}

interface FramesOnOffer {
  slider: string;
  name: string;
}

interface Frames {
  kind: "frames";
  name: string;
  at: Record<string, { frame: Frame; picks: Picks | null }>;
}

/** What was wrong with an act. Unless it was `refused`, the value `used` took its place. */
interface Problem {
  id: string;
  value: string;
  why: string;
  refused: boolean;
  used: string | null;
  /** Given if `why` is a question: the act is made if the visitor says yes. */
  answers: { yes: string; no: string } | null;
}

interface Extras {
  share: Invite & {
    about: string;
    embed: string;
    picture: string;
    host: { url: string; about: string } | null;
  };
  /** The file, deflated and then in base 64. */
  csv: string;
}

/** All that moves with a slider. */
interface Frame {
  controls: Rows;
  /** The settings that change the answer while their controls are out of sight. */
  unseen: string;
  scene: Scene;
  pick: CallPick;
  call: number;
  why: Why | null;
}

/** Without `titles` it has no steps, and shows only the details' working. */
interface Why {
  titles: string[];
  number: number;
  words: string;
  formula: string;
  article: LinkControl | null;
}

type Block =
  | string
  | TablePanel
  | { kind: "formula"; text: string }
  | { kind: "list"; items: string[]; lines: number }
  | { kind: "drawing"; panel: DrawnPanel; ems: number }
  | { kind: "claims"; rows: Claim[]; panel: DrawnPanel };

interface Claim {
  says: string;
  finds: string;
  agrees: boolean;
  note: string;
  link: LinkControl;
}

interface Section {
  title: string;
  source: { name: string; url: string } | null;
  blocks: Block[];
}

type Rows = Record<
  "top" | "side" | "more" | "votes" | "answer" | "foot" | "tools" | "steps" | "views",
  Control[]
>;

interface Scene {
  headline: string;
  lines: string[];
  picture: Panel[];
  about: string;
  uncertainty: string | null;
  tagged: boolean;
  card: BoardPanel | StagesPanel | null;
  aside: string;
  tiles: {
    path: string;
    by?: string;
    query?: string;
    title: string;
    line: string;
    picture: DrawnPanel;
  }[];
  paper: Paper | null;
  document: Section[];
}

interface CallPick {
  sentence: string;
  marks: Mark[];
  headline: string;
  called: string;
}

interface Picks {
  id: string;
  at: Record<string, { pick: CallPick; call: number }>;
  chosen: string | null;
  tapped: boolean;
}

// Controls

type Control =
  | SliderControl
  | BoxControl
  | FileControl
  | SwitchControl
  | ChoiceControl
  | GalleryControl
  | ButtonControl
  | LinkControl
  | PlayerControl
  | CallerControl
  | BookControl
  | CellsControl
  | GroupControl
  | SheetControl;

interface ControlHead {
  id: string;
  label: string;
  value?: string;
  hint?: string;
  parts?: Control[];
  /** Whether it changes an event's record, so that no ball is called until it is answered. */
  decisive?: boolean;
  /** Whether its act tells the time of day. */
  timed?: boolean;
}

interface TypedControl extends ControlHead {
  value: string;
  /** Given for a number. */
  keyboard?: "numeric" | "decimal";
  /** Whether what is typed counts only when the box is left. */
  whole?: boolean;
}

interface SliderControl extends TypedControl {
  kind: "slider";
  stops: string[];
  tone?: "yours";
}

interface BoxControl extends TypedControl {
  kind: "box" | "count" | "area";
  placeholder?: string;
  unit?: string;
  /** Whether its label stands before it. */
  before?: boolean;
  /** Whether Enter leaves it. */
  done?: boolean;
  /** Whether its placeholder stands for its label. */
  bare?: boolean;
  longest?: number;
}

interface SwitchControl extends ControlHead {
  kind: "switch";
  value: string;
  /** Whether the browser writes it into the event by itself. */
  local?: boolean;
}

interface Choosing extends ControlHead {
  value: string;
  options: [id: string, label: string][];
  short?: string[];
}

interface ChoiceControl extends Choosing {
  kind: "tabs" | "menu" | "looks";
}

interface GalleryControl extends Choosing {
  kind: "gallery";
  pictures: Record<string, BoardPanel>;
}

interface ButtonControl extends ControlHead {
  kind: "button" | "print";
  short?: string;
  sign?: string;
  primary?: boolean;
  idle?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  wide?: boolean;
  /** Whether it goes back to the frame that is `covered`, which the browser does by itself. */
  uncovers?: boolean;
  /** Whether it closes the sheet that it is in, so that its result can be seen. */
  closes?: boolean;
  /** For a vote: how many it has, and whether it is the answer. */
  count?: number;
  right?: boolean;
}

interface LinkControl extends ControlHead {
  kind: "link";
  path: string;
  /** Given if it leads to just this address. */
  query?: string;
  primary?: boolean;
  /** Its query in a new tab. */
  href?: string;
  current?: boolean;
}

interface PlayerControl extends ControlHead {
  kind: "player";
  value: string;
  stops: string[];
  balls?: number[];
  /** Given if it is one button, with these words. */
  invites?: string;
}

interface CellsControl extends ControlHead {
  kind: "cells";
  board: BoardPanel;
}

interface GroupControl extends ControlHead {
  kind: "group";
  parts: Control[];
  titled?: boolean;
  inset?: boolean;
}

interface SheetControl extends ControlHead {
  kind: "sheet";
  value: string;
  parts: Control[];
}
