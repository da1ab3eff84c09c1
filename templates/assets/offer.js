// What a solved board offers from Practice: drills of what the player needed help with, and another board.
import { element } from "./dom.js";
import { root } from "./site.js";
import { say } from "./words.js";
/** @import { Session } from "./session" */

/** Easiest first, as in engine/logic. A test keeps the two alike. */
const TECHNIQUES = `hidden-single cage-last-cell naked-single cage-sets house-total sign-extreme sign-chain
  sign-notes cage-fit pointing claiming naked-pair cage-must-hold hidden-pair cage-claim
  sign-crowd innie-outie innie-outie-pair crossover leftovers naked-triple cage-conflict hidden-triple line-sum
  line-product x-wing naked-quad hidden-quad
  sign-places cage-split hidden-cage innie-outie-difference parity skyscraper kite xy-wing swordfish xyz-wing w-wing colouring
  alternating-chain almost-locked-sets contradiction`.split(/\s+/);

/** @param {Session} session */
export function offer({ puzzle: { kind, size, level }, helped }) {
  if (!document.querySelector(".play[data-practice]")) return "";
  const offers = element("span");
  const technique = TECHNIQUES.findLast((id) => helped.includes(id));
  if (technique) {
    const label = say("offer.drills", { technique: say(`technique.${technique}`) });
    offers.append(element("a", { href: `${root}practice/#${kind}/${technique}` }, label), " ");
  }
  offers.append(element("a", { href: `${root}play/#fresh=${kind}&size=${size}&level=${level || 5}` }, say("offer.another")));
  return offers;
}
