import type { Group } from "@/lib/protocol/groups";
import { useGroups } from "../groups/use-groups";
import { useToday } from "../site/use-today";

export function useOwnedGroups(): Group[] {
  return useGroups(useToday()).groups?.filter(({ you, owner }) => you === owner) ?? [];
}
