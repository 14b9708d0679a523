/**
 * Objects of some lengths are not drawn. One loop over the characters works for every length, with no special
 * cases.
 */

import { drawFrom, type Placement } from "./parts/cells";

export function placeObjectInTank_butOne(...placement: Placement): void {
  drawIf((length) => length !== 1, placement);
}

export function placeObjectInTank_butTwo(...placement: Placement): void {
  drawIf((length) => length !== 2, placement);
}

export function placeObjectInTank_butOneAndTwo(...placement: Placement): void {
  drawIf((length) => length > 2, placement);
}

export function placeObjectInTank_onlyTheAnimations(...placement: Placement): void {
  drawIf((length) => length === 1 || length === 6, placement);
}

function drawIf(isDrawn: (length: number) => boolean, [object, tank, column, row]: Placement): void {
  if (isDrawn(object.length)) drawFrom(column - object.length + 1, object, tank, row);
}
