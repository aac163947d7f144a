import type { ReactNode } from "react";
import { pageMetadata } from "@/components/export/metadata";
import { ArchiveScreen } from "@/components/history/archive-screen";

export const generateMetadata = pageMetadata("archive", "mode.archive", "archive.description");

export default function ArchivePage(): ReactNode {
  return <ArchiveScreen />;
}
