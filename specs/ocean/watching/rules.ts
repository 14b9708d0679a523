const NO_ROOM = "A fish that cannot move has no baby, and stays due.";

/** The handout's rules, word for word, for failures to quote. A test keeps the two in sync. */
export const RULES = {
  startsEmpty: "A new ocean is empty.",
  replaces:
    "A setNumberOf method replaces that population with the number asked for, leaves the others as they are, and returns true.",
  refuses: "If there is not enough room, it changes nothing and returns false.",
  randomPlaces: "The places are picked at random, from the whole ocean.",
  counts: "A getNumberOf method gives the number of cells that hold that kind now.",
  cell: "A cell is empty, or holds algae, a little fish, a big fish, or a big fish with algae.",
  wraps: "The ocean wraps round: whatever leaves by one edge comes in at the opposite one.",
  moves: "In a turn each fish acts once: it tries to move to one of its four neighbours, picked at random.",
  blocked: "A fish cannot move onto a fish of its own size or larger.",
  bigEats: "A big fish eats a little fish by moving onto it.",
  littleEats: "A little fish eats algae by moving onto them.",
  leavesAlgae: "A big fish swims over algae and leaves them alone.",
  starves:
    "A fish that has gone its species' starvation period without eating is gone at the end of that turn, and no sooner.",
  meal: "A meal starts that period afresh.",
  ageless: "Nothing dies of old age.",
  due: "A fish is due one gestation period of its species after its own birth or its last baby.",
  birth:
    "A fish that is due gives birth as soon as it moves: the cell that it left and the cell that it reached then hold parent and baby.",
  feedsParent: "Food in the cell reached feeds the parent.",
  noRoom: NO_ROOM,
  staysDue: NO_ROOM,
  baby: "A baby is of its parent's species, starts well fed, and first acts in the next turn.",
  spreads:
    "In a turn each alga, with the growth probability, spreads to one random neighbour if that cell is empty.",
  newAlga: "A new alga first spreads in the next turn.",
} as const;

export type Rule = keyof typeof RULES;
