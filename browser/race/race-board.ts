// A race's board draws a view that comes from the server, with this device's notes.
import { withNotes } from "@/lib/race/desk";
import { remembered } from "../board/markup";
import type { Page } from "../board/page";
import { LiveBoard, type Shown } from "../table/live-board";
import type { RaceConnection } from "./connection";

const notedView = remembered(withNotes);

export function raceBoard(page: Page, { current, subscribe, press, note }: RaceConnection): LiveBoard {
  function shown(): Shown | undefined {
    const { sight, notes, ...desk } = current().desk;
    return sight.board && { ...desk, view: notedView(sight.board, notes, page.letters) };
  }
  return new LiveBoard(page, { shown, subscribe, press, note });
}
