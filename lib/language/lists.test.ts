import { parseGoals } from "./lists";

test("goals carry their dates, however the file was saved", () => {
  const text =
    "\ufeffabbey\r\n\r\nbeget\tretired 2026-01-10: too rare\r\ncrane\tadded 2026-01-02\tretired 2026-01-03\ndrove\ta remark";
  expect(parseGoals(text).goals).toEqual([
    { spelling: "abbey" },
    { spelling: "beget", retired: 10 },
    { spelling: "crane", added: 2, retired: 3 },
    { spelling: "drove" },
  ]);
});

test.each(["retired", "retired 2026-02-30", "added 1/2/2026"])(
  "%j is refused with its line",
  (annotation) => {
    expect(parseGoals(`abbey\nbeget\t${annotation}`).problem).toMatch(/^line 2: write a real date/);
  },
);
