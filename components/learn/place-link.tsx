import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { goTo } from "@/browser/lessons/navigation";
import { addressOf, type Place } from "@/lib/lessons/address";

export function PlaceLink({ place, children, ...rest }: { place: Place } & ComponentProps<"a">): ReactNode {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    goTo(place);
  }
  return (
    <a
      {...rest}
      href={addressOf(place)}
      onClick={follow}
      // The Enter that gave the answer may still be down.
      onKeyDown={(event) => event.key === "Enter" && event.repeat && event.preventDefault()}
    >
      {children}
    </a>
  );
}
