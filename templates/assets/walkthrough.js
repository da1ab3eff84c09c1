// A solution page: help from where the reader has got to, and under it the full walkthrough.
import excerpt from "./catalogue-stepper.js";
import { find, findAll } from "./dom.js";
import { readPuzzle } from "./puzzle.js";
import "./site.js";
import { startStepper } from "./stepper.js";
import { askWhatIsFilled } from "./stuck.js";
import { learn } from "./words.js";

learn(excerpt);

const puzzle = readPuzzle(document);
const [section] = findAll(".stuck"); // an owner's own layout may have none
if (section) askWhatIsFilled(section, find(".plan").cloneNode(true), puzzle);
startStepper(find(".stage"), puzzle);
