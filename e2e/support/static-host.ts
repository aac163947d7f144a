import type { BrowserContext } from "@playwright/test";

/** Answers the API's paths as the export alone does. `check:hosting` runs the `@static` tests on a real static host. */
export async function withoutServer(context: BrowserContext) {
  if (process.env.E2E_STATIC) return;
  await context.route("**/api/v1/**", (route) => route.fulfill({ status: 404 }));
  await context.route("**/api/v1/session.json", (route) =>
    route.fulfill({ path: "public/api/v1/session.json" }),
  );
}
