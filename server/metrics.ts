// `/metrics`, for Prometheus.
import { collectDefaultMetrics, Gauge, Histogram, register } from "prom-client";
import type { RequestSummary } from "./api/api";
import { reply } from "./reply";

export type Metrics = {
  observe: (served: RequestSummary) => void;
  respond: (streams: number) => Promise<Response>;
};

export function createMetrics(): Metrics {
  collectDefaultMetrics();
  const live = new Gauge({ name: "wordherd_live_connections", help: "Open event streams." });
  const requests = new Histogram({
    name: "wordherd_request_seconds",
    help: "The time that the API took to answer.",
    labelNames: ["method", "route", "status"],
  });
  return {
    observe: ({ method, route, status, seconds }) => requests.observe({ method, route, status }, seconds),
    async respond(streams) {
      live.set(streams);
      return reply(200, await register.metrics(), { "Content-Type": register.contentType });
    },
  };
}
