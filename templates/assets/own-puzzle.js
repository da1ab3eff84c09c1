// The way back, from the empty grid of play/, to the last puzzle that was typed or pasted there.
import { unsolvedOwn } from "./saves.js";

export function offerLastPuzzle() {
  const link = document.querySelector(".board-head .resume");
  const [[, save] = []] = unsolvedOwn();
  if (!(link instanceof HTMLAnchorElement) || !save) return;
  link.href = `#${save.address}`;
  link.hidden = false;
}
