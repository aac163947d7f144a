// Speech from the device's own voices. Other voices send their text to a server.

const languageOf = (tag: string): string => new Intl.Locale(tag.replaceAll("_", "-")).language;

function speaks(voice: SpeechSynthesisVoice, locale: string): boolean {
  try {
    return voice.localService && languageOf(voice.lang) === languageOf(locale);
  } catch {
    // Some systems give a voice a tag that is no language.
    return false;
  }
}

export function localVoice(locale: string): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => speaks(voice, locale)) ?? [];
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** A browser may list its voices only some time after it was first asked. */
export function onVoicesChange(listener: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", listener);
}

export function speak(text: string, locale: string): void {
  const voice = localVoice(locale);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
