import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

export function FileButton({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <label className="button has-focus-visible:outline-ink relative outline-offset-2 has-focus-visible:outline-2">
      {t("import.file")}
      <input
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
    </label>
  );
}
