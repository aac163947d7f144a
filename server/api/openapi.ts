// The OpenAPI document, made from the routes' own schemas.
import { toJsonSchema, type JsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { API_ERRORS, ApiErrorSchema } from "@/lib/protocol/api-error";
import { API_PATH, pathFields, USUAL_BYTES, type Route } from "@/lib/protocol/route";
import { ROUTES } from "@/lib/protocol/routes";
import { EVENTS_PATH, LiveEventSchema } from "@/lib/protocol/session";
import { COOKIE } from "./cookie";

const AS_DEVICE = [{ device: [] }];
const REFUSED = { default: { $ref: "#/components/responses/Refusal" } };

/** What JSON Schema cannot say, such as the cleaning of a name, is left out. */
function schemaOf(schema: v.GenericSchema): JsonSchema {
  const options = { errorMode: "ignore", typeMode: "input", target: "draft-2020-12" } as const;
  const { $schema, ...converted } = toJsonSchema(schema, options);
  return converted;
}

function contentOf(schema: JsonSchema, type = "application/json"): object {
  return { content: { [type]: { schema } } };
}

function operationOf(route: Route): object {
  const { properties = {}, required = [] } = schemaOf(route.input);
  const isInPath = (name: string): boolean => pathFields(route).includes(name);
  const fields = Object.entries(properties);
  const body: JsonSchema = {
    type: "object",
    properties: Object.fromEntries(fields.filter(([name]) => !isInPath(name))),
    required: required.filter((name) => !isInPath(name)),
  };
  const description = `At most ${route.maxBytes ?? USUAL_BYTES} bytes.`;
  return {
    summary: route.summary,
    security: route.access === "player" ? AS_DEVICE : [{}, ...AS_DEVICE],
    parameters: fields
      .filter(([name]) => isInPath(name) || route.method === "GET")
      .map(([name, schema]) => ({
        name,
        in: isInPath(name) ? "path" : "query",
        required: required.includes(name),
        schema,
      })),
    ...(route.method !== "GET" && { requestBody: { required: true, description, ...contentOf(body) } }),
    responses: { 200: { description: "Done.", ...contentOf(schemaOf(route.output)) }, ...REFUSED },
  };
}

export function openApi(basePath: string): object {
  const stream = {
    description: "One event a frame.",
    ...contentOf(schemaOf(LiveEventSchema), "text/event-stream"),
  };
  const paths: Record<string, object> = {
    [EVENTS_PATH]: {
      get: {
        summary: "The caller's live events.",
        security: AS_DEVICE,
        responses: { 200: stream, ...REFUSED },
      },
    },
  };
  for (const { feature, name, route } of ROUTES) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    const operation = { operationId: `${feature}.${name}`, tags: [feature], ...operationOf(route) };
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation };
  }
  const description = Object.entries(API_ERRORS)
    .map(([code, [status, text]]) => `- ${status} \`${code}\`: ${text}`)
    .join("\n");
  return {
    openapi: "3.1.0",
    info: { title: "Wordherd", version: "1" },
    servers: [{ url: `${basePath}/${API_PATH}` }],
    paths,
    components: {
      securitySchemes: { device: { type: "apiKey", in: "cookie", name: COOKIE } },
      responses: { Refusal: { description, ...contentOf(schemaOf(ApiErrorSchema)) } },
    },
  };
}
