import { decodeFile } from "./decode";

const TEXT = "שלום עולם\nárbol\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s is read", (_, bytes) => {
  expect(decodeFile(bytes)).toEqual({ text: TEXT });
});

test("windows-1252 has the letters that Latin-1 lacks", () => {
  expect(decodeFile(Uint8Array.of(0x63, 0x9c, 0x75, 0x72), "windows-1252")).toEqual({ text: "cœur" });
});

test("a byte-order mark overrides the named encoding", () => {
  expect(decodeFile(Buffer.from(`\ufeff${TEXT}`), "windows-1252")).toEqual({ text: TEXT });
});

test.each([
  ["Latin-1", Buffer.from("árbol", "latin1")],
  ["UTF-16 without a mark", Buffer.from("plain words", "utf16le")],
])("%s is not taken for UTF-8", (_, bytes) => {
  expect(decodeFile(bytes)).toEqual({ undecodable: "utf-8" });
});
