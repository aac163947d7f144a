import { afterEach, beforeEach, jest } from "@jest/globals";

/** Keeps the console quiet in each test of the block. The function gives what that test has printed. */
export function captureConsole(): () => string {
  let printed = "";
  beforeEach(() => {
    printed = "";
    for (const stream of ["log", "error"] as const)
      jest.spyOn(console, stream).mockImplementation((line) => void (printed += `${String(line)}\n`));
  });
  afterEach(() => void jest.restoreAllMocks());
  return () => printed;
}
