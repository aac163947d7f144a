FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
ARG SITE_URL
ARG BASE_PATH
ARG LOCALES
RUN npm run build

FROM node:26-slim AS packages
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && mkdir data

# The files stay root's, so the server cannot change what it serves.
FROM node:26-slim
WORKDIR /app
ENV NODE_ENV=production PORT=3000 WORDHERD_DATA=/data
COPY --from=packages --chown=node:node /app/data /data
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/cli/wordherd.js cli/
COPY --from=build /app/dist dist
COPY --from=build /app/locales locales
COPY --from=build /app/out out
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
# No shell and no npm in between, so that the server itself gets SIGTERM.
CMD ["node", "cli/wordherd.js", "serve"]
