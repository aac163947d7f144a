// Imports point one way, and neither a file nor a folder is part of a cycle: see docs/architecture.md.

/** What each top-level folder may import beside itself. */
const MAY_IMPORT = {
  app: ["components", "browser", "catalog", "lib"],
  components: ["browser", "catalog", "lib"],
  browser: ["lib"],
  lib: [],
  catalog: ["lib"],
  server: ["catalog", "lib"],
  cli: ["server", "catalog", "lib"],
};

const FOLDERS = [...Object.keys(MAY_IMPORT), "bench", "e2e", "scripts", "test"];

/** @type {import("dependency-cruiser").IConfiguration} */
const config = {
  forbidden: [
    { name: "no-cycle-of-files", severity: "error", from: {}, to: { circular: true } },
    { name: "no-cycle-of-folders", severity: "error", scope: "folder", from: {}, to: { circular: true } },
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports-one-way`,
      severity: "error",
      // The launcher builds the command before it runs it.
      from: { path: `^${folder}/`, pathNot: "^cli/wordherd\\.js$" },
      to: {
        path: `^(${FOLDERS.filter((other) => other !== folder && !allowed.includes(other)).join("|")})/`,
      },
    })),
    {
      name: "only-the-export-reads-the-disk",
      severity: "error",
      from: { path: "^components/", pathNot: "^components/export/" },
      to: { path: "^catalog/" },
    },
    {
      name: "react-stays-in-app-and-components",
      severity: "error",
      from: { pathNot: "^(app|components)/" },
      to: { path: "^node_modules/(@types/)?(react|react-dom|react-i18next|next|lucide-react)/" },
    },
    {
      name: "no-node-in-a-browser",
      severity: "error",
      from: { path: "^(lib|browser|components)/", pathNot: "^components/export/" },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};

export default config;
