// Changes the interface's language in an open page. React follows `otherInterface`, and the rest is written here.
import type { InterfaceData } from "@/lib/language/interface";
import { SITE } from "@/lib/site/identity";
import { interfaceFile, otherInterface } from "./current";
import { translateGame } from "./game";

let titleWatcher: MutationObserver | undefined;

export async function loadInterface(code: string): Promise<InterfaceData> {
  const response = await fetch(interfaceFile(code));
  const data = (await response.json()) as InterfaceData;
  if (data.code !== code) throw new Error(`${response.url} is not that language's interface.`);
  return data;
}

function setTitle({ strings }: InterfaceData): void {
  const key = document.querySelector<HTMLMetaElement>("meta[name=title-key]")?.content ?? "";
  if (strings[key]) document.title = `${strings[key]} · ${SITE.name}`;
}

/** `locale` is the puzzle's language. */
export function showInterface(data: InterfaceData, locale: string): void {
  Object.assign(document.documentElement, { lang: data.code, dir: data.direction });
  setTitle(data);
  translateGame(data);
  otherInterface.setState(data.code === locale ? undefined : data, true);
  // React writes the exported title again when it takes the page over.
  const { title } = document;
  titleWatcher?.disconnect();
  titleWatcher = new MutationObserver(
    () => otherInterface.getState() === data && document.title !== title && setTitle(data),
  );
  titleWatcher.observe(document.head, { subtree: true, childList: true, characterData: true });
}
