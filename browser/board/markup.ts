// The board as plain data, so that one piece of code draws it: into HTML at the export, and into the page after.

type Attributes = Record<string, string | number | boolean | undefined>;
export type Markup = { tag: string; attributes: Attributes; children: (Markup | string)[] };
export type Child = Markup | string | false | undefined | readonly Child[];

function flatten(child: Child): (Markup | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child as Markup | string] : [];
}

/** An attribute that is `false` or missing is left out, and one that is `true` has no value. */
export function element(tag: string, attributes: Attributes = {}, ...children: Child[]): Markup {
  return { tag, attributes, children: flatten(children) };
}

function textOf(value: Attributes[string]): string | undefined {
  return value === undefined || value === false ? undefined : value === true ? "" : String(value);
}

const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function toHtml(markup: Markup | string): string {
  if (typeof markup === "string") return escaped(markup);
  const { tag, attributes, children } = markup;
  const written = Object.entries(attributes).map(([name, value]) => {
    const text = textOf(value);
    return text === undefined ? "" : ` ${name}="${escaped(text)}"`;
  });
  return `<${tag}${written.join("")}>${tag === "input" ? "" : `${children.map(toHtml).join("")}</${tag}>`}`;
}

function setAttribute(target: Element, name: string, value: Attributes[string]): void {
  const text = textOf(value);
  if (text === undefined) target.removeAttribute(name);
  else target.setAttribute(name, text);
}

export function create({ tag, attributes, children }: Markup): Element {
  const made = /^(svg|path|use)$/.test(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const name in attributes) setAttribute(made, name, attributes[name]);
  made.append(...children.map(nodeOf));
  return made;
}

const nodeOf = (child: Markup | string): Element | string =>
  typeof child === "string" ? child : create(child);
const isText = (child: Markup | string): boolean => typeof child === "string";
const isSame = (one: Markup | string, other: Markup | string | undefined): boolean =>
  one === other || (typeof one === "object" && typeof other === "object" && toHtml(one) === toHtml(other));

/** Changes only what differs between two drawings. Markup that is the very same object is not looked into. */
export function patch(target: Element, before: Markup, after: Markup): void {
  if (before === after) return;
  for (const name in before.attributes) if (!(name in after.attributes)) target.removeAttribute(name);
  for (const name in after.attributes)
    if (before.attributes[name] !== after.attributes[name])
      setAttribute(target, name, after.attributes[name]);
  // Text is written anew with its neighbors, since a page translation may have wrapped it in elements of its own.
  if (before.children.some(isText) || after.children.some(isText)) {
    const isUnchanged =
      before.children.length === after.children.length &&
      after.children.every((child, index) => isSame(child, before.children[index]));
    if (!isUnchanged) target.replaceChildren(...after.children.map(nodeOf));
    return;
  }
  const elements = [...target.children];
  (after.children as Markup[]).forEach((child, index) => {
    const [old, existing] = [before.children[index] as Markup | undefined, elements[index]];
    if (!old || !existing) target.append(create(child));
    else if (old.tag === child.tag) patch(existing, old, child);
    else existing.replaceWith(create(child));
  });
  for (const extra of elements.slice(after.children.length)) extra.remove();
  const value = textOf(after.attributes["data-value"]);
  if (value !== undefined && target instanceof HTMLSelectElement && target.value !== value)
    target.value = value;
}
