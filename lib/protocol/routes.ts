// Every route of the API.
import type { Route } from "./route";
import { SESSION_ROUTES } from "./session";

const BY_FEATURE: Record<string, Record<string, Route>> = {
  session: SESSION_ROUTES,
};

export const ROUTES = Object.entries(BY_FEATURE).flatMap(([feature, routes]) =>
  Object.entries(routes).map(([name, route]) => ({ feature, name, route })),
);
