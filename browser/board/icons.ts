import { element, type Markup } from "./markup";

const PATHS = {
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  shift: "M12 4l8 8h-4.5v7h-7v-7H4z",
  close: "M6 6l12 12M18 6L6 18",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
};

export function icon(name: keyof typeof PATHS): Markup {
  return element(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    element("path", { d: PATHS[name] }),
  );
}

/** The header holds the drawing itself. */
export function cow(attributes: { class: string }): Markup {
  return element("svg", { ...attributes, viewBox: "0 0 64 64" }, element("use", { href: "#cow" }));
}
