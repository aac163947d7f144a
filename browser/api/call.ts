import { codeOf } from "@/lib/protocol/api-error";
import type { InputOf, OutputOf, Route } from "@/lib/protocol/route";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { account, refreshAccount, refreshAccountInAllTabs, outageOf } from "./account";
import { send, type SendOptions } from "./send";

let enrolling: Promise<void> | undefined;

/** Creates the player in a request of its own, so that a lost cookie never leaves an orphaned member in a group or race. */
function enrol(): Promise<void> {
  return (enrolling ??= send(SESSION_ROUTES.enrol, {})
    .then(() => refreshAccountInAllTabs())
    .finally(() => (enrolling = undefined)));
}

/** Throws nothing but an `ApiError`. */
export async function call<R extends Route>(
  route: R,
  input: InputOf<R>,
  options?: SendOptions,
): Promise<OutputOf<R>> {
  try {
    if (route.access === "enrols" && !account.getState().player) await enrol();
    const output = await send(route, input, options);
    // The account's own next try may be a minute away.
    if (outageOf(account.getState())) void refreshAccount();
    return output;
  } catch (error) {
    if (["unknown", "removed", "closed"].includes(codeOf(error))) void refreshAccount();
    throw error;
  }
}
