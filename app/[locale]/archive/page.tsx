import type { ReactNode } from "react";
import { pageMetadata } from "../../_build/metadata";
import { ArchiveScreen } from "../../_archive/archive-screen";

export const generateMetadata = pageMetadata("archive", "mode.archive", "archive.description");

export default function ArchivePage(): ReactNode {
  return <ArchiveScreen />;
}
