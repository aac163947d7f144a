/**
 * Changes what the address bar shows, in place. Next.js wraps `history.replaceState` and writes the address again a
 * moment later, which would undo a link followed meanwhile.
 */
export function rewriteAddress(address: string): void {
  History.prototype.replaceState.call(history, history.state, "", address);
}
