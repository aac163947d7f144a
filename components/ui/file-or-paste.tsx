import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { FileButton } from "./file-button";

type Props = { onFile: (file: File) => void; onText: (text: string) => void; children?: ReactNode };

/** Past this, a paste is read at once: laying it out in the field would freeze the page. */
const LONGEST_SHOWN = 100_000;

/** Takes a chosen file, a dropped file or pasted text. Children are further fields for the text. */
export function FileOrPaste({ onFile, onText, children }: Props): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState("");
  // The second tap of a double tap finds the box as the first one left it.
  const isRead = useRef(false);

  function read(pasted: string): void {
    isRead.current = true;
    setText("");
    onText(pasted);
  }

  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isRead.current) read(text);
      }}
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files;
        if (!file) return;
        event.preventDefault();
        onFile(file);
      }}
    >
      <FileButton onFile={onFile} />
      <textarea
        rows={3}
        dir="auto"
        spellCheck={false}
        aria-label={t("import.paste")}
        placeholder={t("import.paste")}
        className="field placeholder-shown:[direction:inherit]"
        value={text}
        onChange={(event) => {
          isRead.current = false;
          setText(event.target.value);
        }}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData("text");
          if (pasted.length <= LONGEST_SHOWN) return;
          event.preventDefault();
          read(pasted);
        }}
      />
      {children}
      <button className="button" data-action="read">
        {t("import.read")}
      </button>
    </form>
  );
}
