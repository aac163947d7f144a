import { SESSION_ROUTES } from "@/lib/protocol/session";
import { handle, type Feature } from "./api/handler";

export const session: Feature = {
  handlers: Object.values(SESSION_ROUTES).map((route) =>
    handle(route, async ({ player, device, hasSync, lost, isClosed }) => ({
      api: true,
      player,
      device,
      sync: hasSync,
      lost,
      closed: isClosed || undefined,
    })),
  ),
};
