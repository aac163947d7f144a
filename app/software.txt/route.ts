import { readText } from "@/catalog/folder";
import { softwareCredits } from "@/catalog/licenses/software";
import { packageRoot } from "@/catalog/root";

export const dynamic = "force-static";

export function GET(): Response {
  const own = readText(packageRoot(), "LICENSE");
  return new Response(
    `\ufeffWordherd\n\n${own}\nThe site is made with these packages.\n\n${softwareCredits(packageRoot())}\n`,
  );
}
