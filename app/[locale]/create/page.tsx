import type { ReactNode } from "react";
import { pageMetadata } from "@/components/export/metadata";
import { CreateScreen } from "@/components/create/create-screen";

export const generateMetadata = pageMetadata("create", "create.title", "create.description");

export default function CreatePage(): ReactNode {
  return <CreateScreen />;
}
