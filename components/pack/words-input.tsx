import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { FileButton } from "../ui/file-button";
import type { WordsField } from "./use-intake";

/** The field for words. A file may be dropped anywhere on the page, or the browser would navigate to it. */
export function WordsInput({
  field: {
    list: { text },
    setText,
    setFile,
  },
}: {
  field: WordsField;
}): ReactNode {
  const { t } = useTranslation();
  useEffect(() => {
    const listening = new AbortController();
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file && event.type === "drop") setFile(file);
    }
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, [setFile]);
  return (
    <>
      <label className="flex flex-col gap-1.5 font-semibold">
        {t("pack.words")}
        <textarea
          name="words"
          rows={6}
          dir="auto"
          wrap="off"
          autoCapitalize="none"
          spellCheck={false}
          aria-describedby="pack-help"
          className={`field font-normal [tab-size:24] ${text ? "" : "[direction:inherit]"}`}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <p id="pack-help" className="text-muted -mt-2 text-sm">
        {t("pack.help")}
      </p>
      <FileButton onFile={setFile} />
    </>
  );
}
