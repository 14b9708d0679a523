/** You have the two characters the wrong way round. A living cell holds 1, and is printed as #. */

import { drawing } from "./parts/pictures";

export const renderGrid = drawing(".", "#");
