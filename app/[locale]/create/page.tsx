import type { ReactNode } from "react";
import { pageMetadata } from "../../_build/metadata";
import { CreateScreen } from "../../_create/create-screen";

export const generateMetadata = pageMetadata("create", "create.title", "create.description");

export default function CreatePage(): ReactNode {
  return <CreateScreen />;
}
