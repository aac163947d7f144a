import { withCrossings } from "./crossings";

test("words of one length and middle letter swap their endings", () => {
  expect(withCrossings(["talon", "kalat", "kissa", "sali"]).sort()).toEqual(
    "kalat kalon kissa sali talat talon".split(" "),
  );
});
