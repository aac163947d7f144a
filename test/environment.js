// Jest's Node environment, with fast built-ins. In Jest's sandbox each read of a global such as `Math` or `Map` goes
// through an interceptor, which slows a loop over a word list several times. A top-level constant is read directly.
import { runInContext, runInNewContext } from "node:vm";
import { TestEnvironment } from "jest-environment-node";

/** JavaScript's own functions and namespaces, except those that Jest or a test replaces. */
const BUILT_INS = runInNewContext("Object.getOwnPropertyNames(globalThis)").filter(
  (name) => !["undefined", "NaN", "Infinity", "globalThis", "eval", "console", "Date"].includes(name),
);

export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, this.context);
  }
}
