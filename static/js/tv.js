// A TV cannot be scrolled, so each of its boxes gets the largest type at which all of it fits.

import { all } from "./page.js";

const LEAST = 0.2; // of the size that the stylesheet gives a box
const NARROWEST = 0.28; // of the stage, for the side with fewer fighters

function fit(box) {
  const fitsAt = (scale) => {
    box.style.setProperty("--fit", scale);
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  };
  if (fitsAt(1)) return;
  let [fits, spills] = [LEAST, 1];
  while (spills - fits > 0.02) {
    const middle = (fits + spills) / 2;
    if (fitsAt(middle)) fits = middle;
    else spills = middle;
  }
  fitsAt(fits);
}

function arrange() {
  const [friends, foes] = ["#friends > li", "#foes > li"].map((side) => all(side).length);
  const share = Math.min(Math.max((friends + 1) / (friends + foes + 2), NARROWEST), 1 - NARROWEST);
  document.body.style.cssText = `--friends:${100 * share}fr;--foes:${100 - 100 * share}fr`;
  all("[data-fit]").forEach(fit);
}

document.addEventListener("hearthside:updated", arrange);
document.fonts.addEventListener("loadingdone", arrange);
addEventListener("resize", arrange);
arrange();
