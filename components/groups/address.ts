import { pathTo } from "@/browser/site/paths";
import { joinFragment } from "@/lib/protocol/device-code";

export function pathToGroup(locale: string, id: string): string {
  return `${pathTo(locale, "groups")}?group=${id}`;
}

/** In the fragment, which a browser sends to no server. */
export function invitationLink(locale: string, invitation: string): string {
  return `${location.origin}${pathTo(locale, "groups")}#${invitation}`;
}

/** Makes the browser that opens it the same member. */
export function browserLink(locale: string, id: string, secret: string): string {
  return location.origin + pathToGroup(locale, id) + joinFragment(secret);
}

export function isBrowserLink(fragment: string): boolean {
  return /^#join(?:=|%3D)/i.test(fragment);
}

/** Without the full stop or bracket that a chat may have taken for a part of the link. */
export function invitationIn(fragment: string): string | undefined {
  return /^#([\w-]+)/.exec(fragment)?.[1];
}
