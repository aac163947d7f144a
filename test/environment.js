// Jest's Node environment, with fast built-ins. There, every read of a global such as `Math` or `Map` leaves V8 and
// passes through a proxy, which makes a loop over a word list several times slower. A constant is read directly.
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
