import { pathTo } from "@/browser/site/paths";

export function pathToGroup(locale: string, id: string): string {
  return `${pathTo(locale, "groups")}?group=${id}`;
}

/** In the fragment, which a browser sends to no server. */
export function invitationLink(locale: string, invitation: string): string {
  return `${location.origin}${pathTo(locale, "groups")}#${invitation}`;
}

/** Without the full stop or bracket that a chat may have taken for a part of the link. */
export function invitationIn(fragment: string): string | undefined {
  return /^#([\w-]+)/.exec(fragment)?.[1];
}
