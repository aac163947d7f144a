import { addLostWords, type PageLanguage } from "@/lib/my-words/losses";
import { store } from "../store/store";

export function collectLostWords(language: PageLanguage): void {
  store.change((journal) => addLostWords(journal, language, Date.now()));
}
