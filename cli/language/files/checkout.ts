import { InputError } from "@/catalog/input-error";
import { isCheckout } from "@/catalog/root";

export function requireCheckout(command: string): void {
  if (!isCheckout())
    throw new InputError(`${command} writes to a checkout's locales/. Run it in a clone of Wordherd.`);
}
