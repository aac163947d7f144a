// Rate limits, counted by each instance for itself.
import { isIPv6 } from "node:net";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { codeOf, ApiError } from "@/lib/protocol/api-error";
import { FEWEST_SCORES, SCORE_DAYS } from "@/lib/protocol/scores";

/** `points` requests in `duration` seconds. All but `device` count by address, which a class of thirty may share. */
export const RATES = {
  address: { points: 12_000, duration: 60 },
  device: { points: 1200, duration: 60 },
  create: { points: 600, duration: 3600 },
  link: { points: 600, duration: 3600 },
  report: { points: 300, duration: 3600 },
  reminder: { points: 1200, duration: 3600 },
  /** For each puzzle, for as long as it takes scores. It is half of the smallest distribution that shows. */
  score: { points: FEWEST_SCORES / 2, duration: SCORE_DAYS * 86_400 },
  guess: { points: 120, duration: 600 },
};

export type Rate = keyof typeof RATES;

export class RateLimitError extends ApiError {
  constructor(readonly seconds: number) {
    super("rate", `Too many requests. Try again in ${seconds} seconds.`);
  }
}

/** An IPv6 address counts as its /64, since one subscriber gets the whole block. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}

export class Rates {
  private readonly limiters: Record<Rate, RateLimiterMemory>;

  constructor(scale: number) {
    const limiter = (rate: Rate): RateLimiterMemory =>
      new RateLimiterMemory({ ...RATES[rate], points: RATES[rate].points * scale });
    this.limiters = {
      address: limiter("address"),
      device: limiter("device"),
      create: limiter("create"),
      link: limiter("link"),
      report: limiter("report"),
      reminder: limiter("reminder"),
      score: limiter("score"),
      guess: limiter("guess"),
    };
  }

  async spend(rate: Rate, who: string): Promise<void> {
    await this.limiters[rate].consume(who).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new RateLimitError(Math.ceil(msBeforeNext / 1000));
    });
  }

  /** Counts only successes, since a refused or failed request has created nothing. */
  async countSuccess<Result>(rate: Rate, who: string, work: () => Promise<Result>): Promise<Result> {
    return this.counting(rate, who, work, (error) => error === undefined);
  }

  /** Counts wrong attempts at a secret. A database failure reveals nothing, so it does not count. */
  async countFailure<Result>(rate: Rate, who: string, attempt: () => Promise<Result>): Promise<Result> {
    return this.counting(rate, who, attempt, (error) => ["missing", "expired"].includes(codeOf(error)));
  }

  /** Spends the point first and refunds it later, so that concurrent requests cannot exceed the limit. */
  private async counting<Result>(
    rate: Rate,
    who: string,
    work: () => Promise<Result>,
    counts: (error: unknown) => boolean,
  ): Promise<Result> {
    let failure: unknown;
    try {
      await this.spend(rate, who);
      return await work();
    } catch (error) {
      throw (failure = error);
    } finally {
      if (!counts(failure)) await this.limiters[rate].reward(who);
    }
  }
}
