// JSON as people hand it over: inside a string, in quotes or a code fence, or after a label.

type Parsed = { json: unknown } | { problem: "cut-off" | "not-json" };

function strict(text: string): { json: unknown } | undefined {
  try {
    return { json: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** Whether the text opens an object and ends before closing it. */
function isUnclosed(text: string): boolean {
  if (!/^["']?\{\s*(\\*"|\\*$)/.test(text)) return false;
  if (text.startsWith('"')) return !text.endsWith('}"');
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}") depth--;
  }
  return depth > 0;
}

export function parseLooseJson(raw: string, depth = 0): Parsed {
  const text = raw.trim();
  const inner = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  const parsed =
    strict(text) ??
    strict(inner) ??
    strict(`"${inner}"`) ??
    // What a word processor or a spreadsheet does to quotes and spaces.
    strict(inner.replace(/[“”„]|""/g, '"').replace(/\u00a0/g, " "));
  if (typeof parsed?.json === "string" && parsed.json !== "" && depth < 3 && !isUnclosed(text))
    return parseLooseJson(parsed.json, depth + 1);
  if (parsed && typeof parsed.json !== "string") return parsed;
  return { problem: isUnclosed(text) ? "cut-off" : "not-json" };
}
