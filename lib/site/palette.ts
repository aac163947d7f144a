// A site's colors, and whether they can be read. `app/globals.css` has the same stock values.

export const STOCK_PALETTES = {
  light: {
    page: "#faf7f0",
    ink: "#22201b",
    muted: "#6b665a",
    card: "#ffffff",
    line: "#ddd6c6",
    key: "#ebe5d6",
    meadow: "#dcebcf",
    bull: "#17794a",
    cow: "#1d63c4",
  },
  dark: {
    page: "#17181a",
    ink: "#f1eee6",
    muted: "#a3a097",
    card: "#24262a",
    line: "#3a3d42",
    key: "#34373c",
    meadow: "#3d5a3a",
    bull: "#4cc38a",
    cow: "#70aefb",
  },
};

export type ColorScheme = keyof typeof STOCK_PALETTES;
export type Palette = typeof STOCK_PALETTES.light;
export type Colors = Partial<Record<ColorScheme, Partial<Palette>>>;

const SCHEMES = ["light", "dark"] as const;

/** WCAG's level AA for text. */
const LEAST_CONTRAST = 4.5;

/** Each color that is used for text, and those that it meets. */
const PAIRS: [keyof Palette, (keyof Palette)[]][] = [
  ["ink", ["page", "card", "key", "meadow"]],
  ["muted", ["page", "card", "key"]],
  ["bull", ["page", "card"]],
  ["cow", ["page", "card"]],
];

export function paletteOf(colors: Colors, scheme: ColorScheme): Palette {
  return { ...STOCK_PALETTES[scheme], ...colors[scheme] };
}

/** Of `#rgb` or `#rrggbb`. */
function luminanceOf(color: string): number {
  const full = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const level = parseInt(full.slice(start, start + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const levels = [one, other].map((color) => luminanceOf(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

export function contrastProblems(colors: Colors): string[] {
  return SCHEMES.flatMap((scheme) => {
    const palette = paletteOf(colors, scheme);
    const named = (name: keyof Palette): string => `colors.${scheme}.${name} (${palette[name]})`;
    return PAIRS.flatMap(([text, grounds]) =>
      grounds.flatMap((ground) => {
        const contrast = Math.floor(100 * contrastOf(palette[text], palette[ground])) / 100;
        if (contrast >= LEAST_CONTRAST) return [];
        return `${named(text)} on ${named(ground)} has a contrast of ${contrast}, and needs ${LEAST_CONTRAST}`;
      }),
    );
  });
}

/** A player who asks for high contrast gets the stock colors, which were chosen for that. */
export function paletteCss(colors: Colors): string {
  const root = ":root:not([data-contrast=high])";
  return SCHEMES.map((scheme) => {
    const rules = Object.entries(colors[scheme] ?? {})
      .map(([name, color]) => `--color-${name}:${color}`)
      .join(";");
    const other = SCHEMES.find((each) => each !== scheme);
    const bySystem = `@media (prefers-color-scheme:${scheme}){${root}:not([data-theme=${other}]){${rules}}}`;
    return rules && `${root}[data-theme=${scheme}]{${rules}}${bySystem}`;
  }).join("");
}
