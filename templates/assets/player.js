// A board's page: plays the puzzle that the page describes.
import { mountPlayer } from "./mount.js";
import { offer } from "./offer.js";
import { readPuzzle } from "./puzzle.js";

export const { openPosition } = mountPlayer(readPuzzle(document), { offer });
