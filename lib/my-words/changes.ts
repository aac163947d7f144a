// Adding and removing words in a journal.
import type { Journal } from "../history/journal";
import { tombstoneFor } from "../history/kind";
import { isObject } from "../history/order";
import { keyOfWord, MY_WORDS, type MyWord, type WordName } from "./my-word";
import { startedWord } from "./schedule";

/** When the word last changed or was removed. */
function changedAt(journal: Journal, name: WordName): number {
  const stored = journal.get(keyOfWord(name));
  return isObject(stored) && typeof stored.at === "number" ? stored.at : -1;
}

export function saveWord(journal: Journal, word: MyWord): void {
  journal.add(MY_WORDS, keyOfWord(word), word);
}

/** Adds the word, or starts it over. */
export function startWord(journal: Journal, name: WordName, now: number): void {
  saveWord(journal, startedWord(name, now, changedAt(journal, name)));
}

/** Starts the word over, unless something has happened to it since `lostAt`. So one loss counts once, on any device. */
export function addLostWord(journal: Journal, name: WordName, lostAt: number): void {
  if (lostAt > changedAt(journal, name)) startWord(journal, name, lostAt);
}

/** The marker has a time, so that only a later loss brings the word back. */
export function removeWord(journal: Journal, name: WordName, now: number): void {
  const key = keyOfWord(name);
  const at = Math.max(now, changedAt(journal, name) + 1);
  journal.write(MY_WORDS, key, { ...tombstoneFor(journal.get(key)), at });
}
