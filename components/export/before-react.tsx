import type { ReactNode } from "react";
import { askAhead, SECRET, type Plan } from "@/browser/api/ask-ahead";
import { apiPath, TIMEOUT_MS } from "@/browser/api/send";
import { noteEarlyTap } from "@/browser/site/early-tap";
import { ORIGIN_HEADER, requestFor, type Route } from "@/lib/protocol/route";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { InlineScript } from "./inline-script";

/** The route that reads a page's invitation, its field for the secret, and what precedes that in the address. */
type Invitation = { route: Route; field: string; prefix: string };

function requestOf(route: Route, input: object): Plan["session"] {
  const { path, init } = requestFor(route, input);
  return { url: apiPath(path), init };
}

/** What a page that strangers are sent to does while its scripts download. */
export function BeforeReact({ invitation }: { invitation?: Invitation }): ReactNode {
  const plan: Plan = {
    session: requestOf(SESSION_ROUTES.read, {}),
    invitation: invitation && {
      ...requestOf(invitation.route, { [invitation.field]: SECRET }),
      prefix: invitation.prefix,
    },
    secret: SECRET,
    originHeader: ORIGIN_HEADER,
    timeout: TIMEOUT_MS,
  };
  return (
    <>
      <InlineScript run={askAhead} args={[plan]} />
      <InlineScript run={noteEarlyTap} args={[]} />
    </>
  );
}
