// A page's first requests to the API. They start with its HTML, and are answered while its scripts download.
import type { Outgoing } from "@/lib/protocol/route";

/** Stands in the exported body of a request for the secret that the address will hold. */
export const SECRET = "SECRET";

type Request = { url: string; init: Outgoing["init"] };

export type Plan = {
  session: Request;
  /** Made only if the fragment is `prefix` and a secret, and the site has a server. */
  invitation?: Request & { prefix: string };
  secret: string;
  originHeader: string;
  timeout: number;
};

type Page = { answersAhead?: Map<string, Promise<Response | undefined>> };

/** It is inlined into pages, so it uses only its arguments. */
export function askAhead({ session, invitation, secret, originHeader, timeout }: Plan): void {
  const answers = ((globalThis as Page).answersAhead = new Map());
  function ask({ url, init }: Request, after?: Promise<unknown>): Promise<Response | undefined> {
    const headers = Object.assign({ [originHeader]: location.origin }, init.headers);
    const answer = Promise.resolve(after ?? true)
      .then((isWanted) =>
        isWanted
          ? fetch(url, Object.assign({ signal: AbortSignal.timeout(timeout) }, init, { headers }))
          : undefined,
      )
      .catch(() => undefined);
    answers.set(url + (init.body ?? ""), answer);
    return answer;
  }
  // After any of these, the player or the invitation may be another.
  for (const type of ["storage", "pagehide", "hashchange"]) addEventListener(type, () => answers.clear());
  // The timeout also ends a body that is still unread.
  setTimeout(() => answers.clear(), timeout);
  const asked = ask(session);
  const found = invitation && new RegExp(`^${invitation.prefix}([\\w-]+)$`).exec(location.hash)?.[1];
  if (!found) return;
  invitation.init.body = invitation.init.body?.replace(secret, found);
  void ask(
    invitation,
    asked.then((response) => response?.clone().json()).then((json) => json?.api),
  );
}

/** The response to the same request, if the page made it ahead and got one. It is given only once. */
export function takeAnswer({ url, init }: Request): Promise<Response | undefined> | undefined {
  const { answersAhead } = globalThis as Page;
  const key = url + (init.body ?? "");
  const answer = answersAhead?.get(key);
  answersAhead?.delete(key);
  return answer;
}
