import { decodeText } from "./decode";

const TEXT = "שלום עולם\nárbol\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
  ["big-endian UTF-16", Buffer.from(TEXT, "utf16le").swap16()],
])("%s is read", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("one zero byte does not make UTF-16", () => {
  expect(decodeText(Buffer.from(`a\0${TEXT}`))).toBe(`a\0${TEXT}`);
});
