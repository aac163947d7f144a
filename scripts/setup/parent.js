/**
 * Sends this process SIGTERM when its parent has ended. npm passes a signal to the shell between the two, and some
 * shells (dash) die without passing it on.
 * @returns {void}
 */
export function stopWithParent() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}
