import { schedule } from "@/lib/puzzle/schedule";
import { makePin } from "./fingerprint";

const listsOf = (goals) => ({ daily: goals, all: goals });

test("the pin guards the line of a word that was withdrawn before its start", () => {
  const without = [
    ...["w0", "w1", "w2"].map((spelling) => ({ spelling })),
    { spelling: "e0", added: 28 },
    { spelling: "e2", added: 1 },
    { spelling: "e3", retired: 30 },
    { spelling: "e4", retired: 15 },
  ];
  const [before, after] = [[...without, { spelling: "e1", added: 33, retired: 31 }], without].map(listsOf);
  expect(schedule("", "wordguess", after, 32)).not.toEqual(schedule("", "wordguess", before, 32));
  expect(makePin("", after, 32)).not.toBe(makePin("", before, 32));
  expect(makePin("", after, 30)).toBe(makePin("", before, 30));
});
