import fc from "fast-check";
import { freeName } from "./free-name";

describe("a free name", () => {
  test.each(["Ada", "ADA", "Ａｄａ", "A\u200dda", "A da"])("%s is not free beside Ada", (name) => {
    expect(freeName(name, ["Ada", "ada2"], 60)).toBe(`${name} 3`);
  });

  test("is whole text, new and within the limit, however often it is asked for", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom("a", "2", "🐄"), minLength: 1, maxLength: 3 }),
        (wanted) => {
          const taken: string[] = [];
          while (taken.length < 12) taken.push(freeName(wanted, taken, 6));
          expect(new Set(taken).size).toBe(12);
          expect(taken.filter((name) => name.length > 6 || /\p{Cs}/u.test(name))).toEqual([]);
        },
      ),
    );
  });
});
