export const QUIET_LINK =
  "text-muted inline-flex min-h-11 items-center text-start text-sm underline underline-offset-2";
