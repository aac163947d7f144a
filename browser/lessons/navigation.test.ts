import type { Place } from "@/lib/lessons/address";
import { replacePlace } from "./navigation";

const PAGE = "https://example.org/pl/learn";

function addressAfter(opened: string, place: Place): string {
  const location = new URL(PAGE + opened);
  class History {
    replaceState(_state: unknown, _title: string, address: string | URL): void {
      location.href = new URL(address, location).href;
    }
  }
  Object.assign(globalThis, { location, History, history: new History() });
  replacePlace(place);
  return location.href.slice(PAGE.length);
}

test.each<[string, Place, string]>([
  ["", { lesson: 1 }, "?lesson=1"],
  ["?riddle#r=old", { lesson: 2 }, "?lesson=2"],
  ["?ui=en", { lesson: 1 }, "?lesson=1&ui=en"],
  ["?ui=en&riddle", { riddle: true, code: "new" }, "?riddle&ui=en#r=new"],
])(
  "the address %j gets its place, and keeps a language that is yet to be read",
  (opened, place, expected) => {
    expect(addressAfter(opened, place)).toBe(expected);
  },
);
