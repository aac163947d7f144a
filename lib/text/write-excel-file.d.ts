declare module "*/writeXlsxFileUniversal.js" {
  import type { SheetData, SheetOptions } from "write-excel-file/universal";

  export function generateXlsxFileSync(cells: SheetData, options: SheetOptions<Blob>): Promise<Blob>;
}
