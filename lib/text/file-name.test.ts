import { safeFileName } from "./file-name";

test.each([
  ["Week 3: animals/pets?", "Week 3 animals pets"],
  ["../.hidden.", "hidden"],
  ["חיות\u202e\nבר", "חיות בר"],
  ["CON", "CON_"],
  [" /", "table"],
  ["🐄".repeat(100), "🐄".repeat(60)],
])("%j is saved as %j", (text, name) => {
  expect(safeFileName(text)).toBe(name);
});
