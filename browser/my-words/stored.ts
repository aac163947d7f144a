// The player's own words in the store.
import { addLostWord, removeWord, saveWord, startWord } from "@/lib/my-words/changes";
import { keyOfWord, MY_WORDS, type MyWord, type WordName } from "@/lib/my-words/my-word";
import { inDueOrder } from "@/lib/my-words/schedule";
import { remembered } from "../site/remembered";
import { store } from "../store/store";

export function storedWord(name: WordName): MyWord | undefined {
  return store.journal.read(MY_WORDS, keyOfWord(name));
}

const wordsAt = remembered<[changes: number], MyWord[]>(() => inDueOrder(store.journal.list(MY_WORDS)));

/** Those of every language, in the order in which they are due. The same list until the store changes. */
export function storedWords(): MyWord[] {
  return wordsAt(store.changes.getState());
}

export function wordsIn(locale: string): MyWord[] {
  return storedWords().filter((word) => word.locale === locale);
}

export function storeWord(word: MyWord): void {
  store.change((journal) => saveWord(journal, word));
}

/** A word that is there already starts over. */
export function addMyWord(name: WordName): void {
  store.change((journal) => startWord(journal, name, Date.now()));
}

/** For a game that leaves no record. A repeated call changes nothing. */
export function keepLostWord(name: WordName, lostAt: number): void {
  store.change((journal) => addLostWord(journal, name, lostAt));
}

export function removeMyWord(name: WordName): void {
  store.change((journal) => removeWord(journal, name, Date.now()));
}

export function hasUnsavedWords(): boolean {
  return [...store.journal.held.keys()].some((key) => key.startsWith(MY_WORDS.prefix));
}
