// A seeded walk of keys, taps, reloads, second tabs, clock changes and storage faults. The fixture fails
// the test if a page throws; the model here, if a move is lost or doubled.
import fc from "fast-check";
import { SEED } from "@/test/seed";
import { expect, Player, test } from "./support/player";
import { answerOf, TODAY, wrongWords } from "./support/words";

const STEPS = [
  "type",
  "type",
  "tap",
  "repeat",
  "mash",
  "reload",
  "other tab",
  "clock",
  "full",
  "damage",
  "note",
] as const;

for (const seed of [SEED, SEED + 1, SEED + 2]) {
  test(`walk ${seed} never loses or doubles a move`, async ({ player, context }) => {
    test.setTimeout(180_000);
    // Each tab's writes fail while this is set.
    await context.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if ("isFull" in window) throw new DOMException("Full", "QuotaExceededError");
        setItem.call(this, key, value);
      };
    });
    const tabs = [player, new Player(await context.newPage())];
    for (const each of tabs) await each.open();
    const played = new Map<number, string[]>();
    let [tab] = tabs;

    async function shownGame() {
      const number = Number(await tab.game.getAttribute("data-puzzle"));
      if (!played.has(number)) played.set(number, []);
      return { number, moves: played.get(number)! };
    }

    async function move(by: "guess" | "tap") {
      const { number, moves } = await shownGame();
      if (moves.length === 9) return;
      const word = wrongWords("en", answerOf("en", "mastermind", number), 9)[moves.length];
      await tab[by](word);
      moves.push(word);
      await expect(tab.scoredRows).toHaveCount(moves.length);
    }

    async function clearDraft() {
      for (let count = 0; count < 5; count++) await tab.page.keyboard.press("Backspace");
    }

    const walk = fc.sample(fc.tuple(fc.constantFrom(...STEPS), fc.noBias(fc.nat(99))), {
      seed,
      numRuns: 40,
      unbiased: true,
    });
    for (const [step, roll] of walk) {
      const { number, moves } = await shownGame();
      if (step === "type") await move("guess");
      if (step === "tap") await move("tap");
      if (step === "repeat" || step === "mash") {
        await tab.guess(step === "repeat" ? (moves.at(-1) ?? "") : `zq ${roll}_xj`, "");
        await clearDraft();
      }
      if (step === "reload") await tab.reload();
      if (step === "other tab") tab = tabs.find((other) => other !== tab)!;
      if (step === "note" && moves.length > 0)
        await tab.scoredRows
          .locator("[data-tile]")
          .nth(roll % 5)
          .click({ force: true });
      if (step === "damage")
        await tab.page.evaluate(
          (key) => localStorage.setItem(key, "{"),
          roll % 2 ? "wordherd:game:en/mastermind/1" : "wordherd:deck:en",
        );
      if (step === "clock") {
        const day = TODAY + (roll % 3);
        await context.clock.setSystemTime(new Date(Date.UTC(2026, 0, day, 12)));
        await context.clock.runFor(1500);
        const offer = tab.button("Play today’s word");
        if (roll < 70 && (await offer.isVisible())) await offer.click();
      }
      if (step === "full" && moves.length < 9) {
        await tab.page.evaluate(() => Object.assign(window, { isFull: true }));
        await move("guess");
        await expect(tab.page.getByText("cannot save")).toBeVisible();
        await tab.page.evaluate(() => Reflect.deleteProperty(window, "isFull"));
        // Once there is room again, the game is saved without another move.
        await context.clock.runFor(1500);
        await expect(tab.page.getByText("cannot save")).toBeHidden();
      }
      const expected = (await shownGame()).moves.map((word) => word.toUpperCase());
      await expect(tab.scoredRows.locator(".tiles"), `after "${step}" on puzzle ${number}`).toHaveText(
        expected,
      );
    }

    for (const [number, moves] of played) {
      const stored = await tab.page.evaluate(
        (key) => localStorage.getItem(key),
        `wordherd:game:en/mastermind/${number}`,
      );
      expect(JSON.parse(stored ?? '{"moves":[]}').moves).toEqual(moves);
    }
  });
}
