// The colours of the page itself. Those that carry meaning come from the server.

const FONT = '"Source Sans", sans-serif';
const LIGHT = {
  text: "#18212e",
  muted: "#566173",
  line: "#dde2ea",
  ground: "#f6f8fb",
  surface: "#ffffff",
  cell: "#eceff5",
  tint: "#e4eefb",
  accent: "#1a63b8",
  solid: "#1a63b8",
};
const DARK = {
  text: "#e9edf3",
  muted: "#a3adbd",
  line: "#323c4c",
  ground: "#10151d",
  surface: "#181f2a",
  cell: "#273040",
  tint: "#1f3553",
  accent: "#79b4f7",
  solid: "#256bbd",
};

/**
 * The colours and the font of the light or the dark theme.
 * @type {(dark: boolean, palette: Palette) => Theme}
 */
export const themeFor = (dark, palette) => ({ ...palette, ...(dark ? DARK : LIGHT), font: FONT });

/**
 * The theme for paper, and for files that will be opened where our font is not.
 * @type {(theme: Theme) => Theme}
 */
export const plainTheme = (theme) => ({ ...theme, ...LIGHT, font: "Arial, sans-serif" });

/**
 * A theme as CSS variables, for a style attribute.
 * @type {(theme: Theme) => string}
 */
export const variables = (theme) =>
  Object.entries(theme)
    .map(([name, value]) => `--${name}:${value}`)
    .join(";");

/**
 * A mark's colour, moved towards the text's so that words in it can be read.
 * @type {(colour: string, theme: Theme) => string}
 */
export function ink(colour, theme) {
  /** @type {(hex: string, i: number) => number} */
  const part = (hex, i) => Number.parseInt(hex.slice(i, i + 2), 16);
  const mixed = [1, 3, 5].map((i) => Math.round(0.7 * part(colour, i) + 0.3 * part(theme.text, i)));
  return `rgb(${mixed})`;
}
