import * as v from "valibot";
import { balanceId, BalanceSchema, type Balance } from "./balance";
import { parseJson } from "./format";
import type { SafeStorage } from "./safe-storage";
import { writeVersioned } from "./versioned";

const PREFIX = "wordherd:balance:";

const isBalance = (json: unknown): json is Balance => v.is(BalanceSchema, json);

export function readBalances(storage: SafeStorage): Balance[] {
  return storage
    .keys(PREFIX)
    .sort()
    .map((key) => parseJson(storage.get(key)))
    .filter(isBalance);
}

export function writeBalance(storage: SafeStorage, balance: Balance): boolean {
  return writeVersioned(storage, PREFIX + balanceId(balance), balance, isBalance);
}

export function removeBalance(storage: SafeStorage, balance: Balance): void {
  storage.remove(PREFIX + balanceId(balance));
}
