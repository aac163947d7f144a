import type { RequestListener } from "node:http";

const PER_TURN = 16;

/**
 * Answers a few requests in each turn of the event loop. Node accepts one new connection a turn, so
 * answering all that wait would keep newcomers to a busy server out for many seconds.
 */
export function inTurns(answer: RequestListener): RequestListener {
  const waiting: Parameters<RequestListener>[] = [];

  function takeTurn(): void {
    for (const [request, response] of waiting.splice(0, PER_TURN)) answer(request, response);
    if (waiting.length > 0) setImmediate(takeTurn);
  }

  return (request, response) => {
    if (waiting.push([request, response]) === 1) setImmediate(takeTurn);
  };
}
