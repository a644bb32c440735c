// The types that the scripts share among themselves.

/** An element, as `h` describes it. */
interface Markup {
  tag: string;
  props: Props;
  children: (Markup | string)[];
}

/** What may stand inside an element. Whatever is false or empty is left out. */
type Content = Markup | string | false | 0 | null | undefined | Content[];

type Handler<Kind, Target> = (event: Kind & { target: Target; currentTarget: Target }) => unknown;

interface Props {
  key?: string;
  class?: string | null;
  ref?: (element: HTMLElement) => void;
  onclick?: Handler<MouseEvent, HTMLElement>;
  onkeydown?: Handler<KeyboardEvent, HTMLElement>;
  onchange?: Handler<Event, HTMLInputElement>;
  oninput?: Handler<Event, HTMLInputElement>;
  onfocus?: Handler<Event, HTMLInputElement>;
  [attribute: string]: unknown;
}

/** The size of a box in pixels. `em` is the size of the text in it. */
interface Size {
  width: number;
  height: number;
  em: number;
}

interface Point {
  x: number;
  y: number;
}

type BoardLines = NonNullable<BoardPanel["lines"]>;

type Palette = Record<"main" | "yours" | "context" | "observed" | LineKind, string>;
type Colours =
  "text" | "muted" | "line" | "ground" | "surface" | "cell" | "tint" | "accent" | "solid";
type Theme = Palette & Record<Colours | "font", string>;

/** Draws one kind of panel at the size that it gets. */
type Drawer<Kind> = (panel: Kind, size: Size, theme: Theme) => Content;

/** A panel with what it needs from the pick or the details. */
type ReadyPanel = Exclude<Panel, Unready> | ReadyShares;
type Unready = GroupPanel | RacePanel | SharesPanel;
type ReadyShares = SharesPanel & { rows: SharesRow[]; stale: boolean };

interface Edges {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Where a figure's values fall, in pixels, and back. */
interface PlotArea extends Edges {
  x: (value: number) => number;
  y: (value: number) => number;
  y2: (value: number) => number;
  up: (share: number) => number;
  xAt: (pixel: number) => number;
  share: (pixel: number) => number;
}

interface Window {
  Plotly?: {
    react(element: Element, figure: object): void;
    toImage(figure: Figure, options: object): Promise<string>;
  };
}

/** What Streamlit hands to a component. */
interface Component {
  data: Uint8Array<ArrayBuffer>;
  parentElement: HTMLElement;
  setTriggerValue(name: string, value: unknown): void;
}

/** The server writes this above the loader. */
declare const files: { folder: string; styles: string; scripts: string[] };
