import fc from "fast-check";

// Property tests are repeatable; SEED=n tries other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026) });
