import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { listen } from "@/browser/api/live";
import type { GameId } from "@/lib/games/game";
import { formatList } from "@/lib/language/localize";
import { codeOf } from "@/lib/protocol/api-error";
import { GROUP_ROUTES, GROUP_TOPIC, REACTIONS, type Group, type Reaction } from "@/lib/protocol/groups";
import { isolated } from "@/lib/text/isolated";
import { queryClient } from "../query/client";
import { refetchThrottled } from "../query/live";
import { useSite } from "../site/site";
import { ErrorNote } from "../ui/error-note";
import { onFirstTap } from "../ui/on-first-tap";

type Props = { group: Group; member: string; locale: string; game: GameId; day: number };

/** Who has reacted to a result, kept live, and the buttons to react to another member's. */
export function Reactions({ group, day, ...result }: Props): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const input = { id: group.id, ...result };
  const queryKey = ["reactions", input, day];
  const { data } = useQuery(
    { queryKey, queryFn: () => call(GROUP_ROUTES.readReactions, { ...input, day: String(day) }) },
    queryClient,
  );
  useEffect(() => listen(GROUP_TOPIC, () => refetchThrottled(["reactions"])), []);
  const { mutate, isPending, variables, error } = useMutation(
    {
      mutationFn: (emoji?: Reaction) => call(GROUP_ROUTES.react, { ...input, day, emoji }),
      onSuccess: () => queryClient.invalidateQueries({ queryKey }),
      // Quick taps are sent in order, and one that cannot be sent says so at once.
      scope: { id: "reactions" },
      networkMode: "always",
    },
    queryClient,
  );
  const reactions = data?.reactions ?? [];
  const own = isPending ? variables : reactions.find(({ member }) => member === group.you)?.emoji;

  function namesOf(emoji: Reaction): string[] {
    return group.members
      .filter(({ id }) => reactions.some((each) => each.member === id && each.emoji === emoji))
      .map(({ id, name }) => (id === group.you ? t("today.you") : isolated(name)));
  }

  return (
    <>
      {result.member !== group.you && (
        <div role="group" aria-label={t("group.react")} className="flex justify-center gap-1.5">
          {REACTIONS.map((emoji) => (
            <button
              key={emoji}
              aria-pressed={emoji === own}
              className="border-line aria-pressed:border-ink aria-pressed:bg-key h-11 max-w-14 flex-1 rounded-full border text-[20px] aria-pressed:border-2"
              onClick={onFirstTap(() => mutate(emoji === own ? undefined : emoji))}
            >
              {emoji}
            </button>
          ))}
        </div>
      )}
      {error && <ErrorNote code={codeOf(error)} />}
      {REACTIONS.filter((emoji) => namesOf(emoji).length > 0).map((emoji) => (
        <p key={emoji} data-reaction={emoji} className="text-sm wrap-anywhere">
          {emoji} {formatList(namesOf(emoji), ui)}
        </p>
      ))}
    </>
  );
}
