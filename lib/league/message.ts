/** A message of an export. `sender` is empty where the export hides it. */
export type Message = { sender: string; text: string };
