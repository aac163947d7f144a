/** Random tests are repeatable. `SEED=7` tries other cases. */
export const SEED = Number(process.env.SEED || 2026);
