/** The hints, by the name under which the instructor's report counts them. */
export const HINTS = {
  // Stocking
  "new-ocean-not-empty":
    "Your constructor seems to put creatures in the ocean, or to keep a grid that earlier oceans have used. Give each ocean a fresh, empty grid of its own.",
  "cells-share-storage":
    "One creature shows in several cells at once, so your grid seems to hold the same row or cell object several times. Make a new one for each place.",
  "method-uses-the-wrong-kind":
    "One of your methods seems to work on another kind of creature than its name says. Look for a line that was copied from a similar method and not changed.",
  "places-without-looking":
    "You seem to drop each creature on a random cell without making sure that it is free, so some land on others. Choose only among the cells that have room.",
  "places-one-too-many-or-few":
    "The loop that places creatures seems to run one time too many or too few. Check where it starts and where it stops.",
  "adds-instead-of-replacing":
    "You seem to leave the old population in the ocean when you place a new one. Once you know that there is room, take the old ones out first.",
  "restocking-clears-other-kinds":
    "To replace one population you seem to clear the others too. Take out only the kind that is being replaced.",
  "refuses-an-exact-fit":
    "Your test for room seems to be off by one. A number that fills the very last free cell still fits.",
  "no-test-for-room":
    "You seem to start placing without finding out whether they will all fit. Count the cells that have room first, and return false at once if there are too few.",
  "room-ignores-other-fish":
    "Your test for room seems to forget the fish of the other size. The cells that they hold are not free.",
  "changes-before-refusing":
    "You seem to change the ocean before you know that there is room. Test for room first, and only then remove or place anything.",
  "places-are-not-random":
    "You seem to fill the same cells in every ocean. Choose each place at random, and do not give your random numbers a fixed seed.",
  "placing-misses-some-cells":
    "Your random choice of a place seems unable to reach some cells. Check that its range includes every row and every column, including the first and the last.",
  "rows-and-columns-swapped":
    "Your ocean works when it is square, so somewhere a row is mixed up with a column, or the number of rows with the number of columns. Check the grid's shape, each index, each loop and the wraparound.",

  // Counting
  "count-misses-cells":
    "Your count is too low even in an ocean that has just been filled. Check that it covers every row and every column.",
  "count-wrong-after-restocking":
    "A setNumberOf method seems to leave your stored count wrong. It should become the new number when the call succeeds, and stay as it was when the call is refused.",
  "count-drifts-from-the-grid":
    "You seem to keep a count or a list as well as the grid, and in some turns to change one without the other. Check each place where this kind is added, eaten or removed, or count the cells when you are asked.",
  "big-fish-hide-algae":
    "You seem to overlook algae while a big fish is in their cell. Such a cell holds both, so containsAlgae and the count must still find them.",

  // Moving
  "moves-twice":
    "A fish that moves to a cell which your loop has not reached yet seems to be found there again, and to act twice. Keep track of which fish have had their turn.",
  "acted-mark-never-cleared":
    "Your fish move once and never again, so whatever marks them as having acted seems never to be cleared. Every turn must start with no fish marked.",
  "never-moves":
    "Your step seems to leave a fish where it is even when every neighbour is free. Check that it reaches fish of both sizes, that an empty cell counts as open, and that the move is stored.",
  "sometimes-stays-put":
    "One of your random choices seems to mean going nowhere. There are exactly four directions, and only a fish that is blocked stays where it is.",
  "moves-diagonally":
    "You seem to change the row and the column in the same move, which counts the corners as neighbours. A cell has only four: above, below, left and right.",
  "goes-anywhere":
    "You seem to choose the new cell from the whole ocean. Choose only among the four cells beside the old one.",
  "direction-never-chosen":
    "Some of the four directions seem never to be taken. Pick at random rather than in a fixed order, and check that your random number can reach all four and that no two go the same way.",
  "leaves-a-fish-behind":
    "Every move leaves a fish behind, however long the gestation period is. Empty the old cell unless the fish really is due.",
  "step-skips-an-edge":
    "Creatures along one edge never act, so your loop over the ocean seems to leave out a first or last row or column. Check its bounds.",
  "no-wraparound":
    "You seem to treat the edges as walls. A step off one edge should come in at the opposite edge, not be refused or turned back.",
  "wraps-at-some-edges-only":
    "You seem to wrap around at some edges but not at others. Work out what happens to a step to -1, and to one past the end, for both the row and the column.",
  "wraps-to-the-wrong-cell":
    "Your calculation for wrapping around seems to be a little off. A step over an edge should land in the very first or last cell of the same row or column.",
  "steps-off-the-grid":
    "At an edge you seem to use a row or a column that is outside the grid. Wrap it around first, and remember that the remainder of a negative number can be negative.",

  // Meeting
  "fish-merge":
    "When a fish moves towards another of the same size, you seem to keep only one of the two. Look at what is in the cell before moving, and leave a blocked fish where it is.",
  "two-fish-take-one-cell":
    "You seem to judge whether a cell is free by how the ocean was when the turn began, so two fish can both take it. Also take into account the moves made earlier in this turn.",
  "blocked-fish-are-dropped":
    "You seem to keep only the fish that move. One that is blocked must still be in its old cell after the turn.",
  "little-fish-enter-big-fish":
    "You seem to let a little fish move into a cell that holds a big fish. For a little fish, any other fish blocks the way.",
  "eaten-fish-still-acts":
    "A little fish that has just been eaten seems still to get its turn, and wipes out the fish that ate it. Before a fish acts, make sure that it is still alive.",
  "counts-on-a-free-neighbour":
    "You seem to assume that there is always a free neighbour. When all four are taken, a creature must give up for this turn and stay as it is.",
  "adds-to-a-list-in-its-loop":
    "Your step fails only when something new is born or grows, most likely because it is added to the list that you are looping over. Loop over a copy, or add the new ones after the loop.",
  "trips-over-what-it-removed":
    "Your step fails only when something starves or is eaten. Check that you do not remove it from a list while looping over that list, or go on using it after it is gone.",
  "big-fish-eat-algae":
    "A big fish seems to wipe out the algae in a cell that it enters, as a little fish does. A cell must be able to hold a big fish and algae together.",
  "algae-block-fish":
    "You seem to count a cell with algae as taken. Algae never block a fish: a little fish moves in to eat them, and a big fish swims over them.",
  "prey-blocks-big-fish":
    "You seem to count a cell with a little fish as taken, even for a big fish. Only another big fish blocks a big fish.",
  "food-is-not-removed":
    "Your fish moves onto its food, but you seem to leave the food where it is, or to swap it into the cell behind. What is eaten must be taken out of the ocean.",
  "eats-without-moving":
    "Your little fish seems to eat algae in a cell that it does not end up in. It eats only what is in the cell that it moves to.",

  // Hunger
  "starves-a-turn-late":
    "Your test for starving seems to be off by one, so a fish gets an extra turn. Count the turn before you test, and remove the fish when its hunger reaches the period, not when it passes it.",
  "starves-a-turn-early":
    "Your count of hunger seems to be one ahead. Check what it starts at and what you compare it with: a well-fed fish has gone no turns without food.",
  "hunger-counted-twice":
    "Your fish last half as long as they should, so their hunger seems to be counted twice in each turn. Count it in one place only.",
  "starves-at-once":
    "Your fish are gone after one turn whatever the period. Check that a placed fish starts well fed, and that your test for starving is the right way round.",
  "never-starves":
    "Your fish seem to live on without food. Check that hunger grows every turn and goes with the fish when it moves, that it is compared with the period that was set, and that a starved fish is taken out.",
  "other-species-starvation-period":
    "One species seems to starve by the other's period. Check that each setter stores a value of its own, and that each fish reads the one for its species.",
  "starvation-setting-ignored":
    "Some fish starve after a fixed number of turns, whatever period is set. Check that the setter stores it in the right place, and that placed fish take it from there and not from a default.",
  "dies-of-old-age":
    "You seem to remove a fish when it reaches a certain age. Only hunger or a bigger fish ends its life.",
  "blocked-fish-do-not-starve":
    "You seem to deal with hunger only when a fish moves. A fish that is blocked gets hungrier too, and can starve where it is.",
  "eating-does-not-end-hunger":
    "Your fish starve at the same time whether they have eaten or not. Reset a fish's hunger when it eats, for both sizes of fish.",
  "meals-add-up":
    "A meal seems to add to the time that a fish has left. It should restart the period, however hungry the fish was.",
  "meal-is-a-turn-off":
    "After a meal your fish's hunger seems to be off by one. Check the order of eating and counting: a fish that has eaten ends that turn just as well fed as a newly placed one.",
  "starves-despite-a-last-meal":
    "You seem to decide that a fish starves before its meal is counted. Test for starving at the end of its turn, after it has had the chance to eat.",
  "parent-misses-its-meal":
    "When a fish gives birth you seem to skip its meal, or to give it to the baby. Food in the cell reached ends the parent's hunger too.",
  "baby-inherits-hunger":
    "A baby seems to be a copy of its parent, hunger and all, so they starve together. Make each baby a new fish that is well fed.",
  "birth-ends-parents-hunger":
    "Giving birth seems to leave the parent well fed. Only the baby starts well fed: the parent stays as hungry as it was.",
  "baby-starves-at-the-wrong-time":
    "Your placed fish starve on time, but babies do not. Check that a baby starts as well fed as they do, with the period that was set for its species.",

  // Births
  "gives-birth-a-turn-late":
    "Your test for being due seems to be off by one. Count the turn before you test, and let a fish be due when its clock reaches the period, not when it passes it.",
  "gives-birth-a-turn-early":
    "Your gestation clock seems to be one ahead. Check what it is reset to after a birth, and what you compare it with.",
  "never-gives-birth":
    "No baby ever appears. Check that a fish's clock runs and goes with it when it moves, that it is compared with the period that was set, and that the baby is not wiped out when the old cell is emptied.",
  "other-species-gestation-period":
    "One species seems to breed by the other's period. Check that each setter stores a value of its own, and that each fish reads the one for its species.",
  "gestation-setting-ignored":
    "Some fish give birth after a fixed number of turns, whatever period is set. Check that the setter stores it in the right place, and that placed fish take it from there and not from a default.",
  "still-due-after-a-birth":
    "After a birth, one of the two fish seems to be due again at once. The clocks of both parent and baby must be reset.",
  "gives-birth-only-once":
    "Each of your fish seems to have only one baby. Reset the parent's clock after a birth, so that it becomes due again.",
  "parent-and-baby-out-of-step":
    "After a birth, your parent and baby become due at different times. Both clocks are reset together, and both run for the period that was set.",
  "baby-acts-at-once":
    "A baby seems to be treated like the other fish in the very turn of its birth. It should not move, get hungrier or get older until the next turn.",
  "baby-of-the-wrong-species":
    "You seem to make the same kind of baby for every parent. A baby has its parent's species.",
  "baby-ends-in-the-wrong-cell":
    "You seem to look for a separate cell for the baby, or to let it move in the turn of its birth. That turn must end with one fish in the cell that was left and one in the cell that was reached.",
  "birth-without-room":
    "You seem to let a fish give birth even when it could not move, so the baby takes the place of another fish. A birth needs a move first.",
  "blocked-fish-loses-its-timing":
    "Your births go wrong only for fish that have been blocked. Each fish's own clock should keep running while it is stuck and restart only at a birth, so it is due on or after the period, not just at one exact turn.",

  // Algae
  "growth-probability-ignored":
    "Your algae spread just as often whatever the probability. Check that the setter stores it, and that each alga compares a random number with that value.",
  "growth-probability-reversed":
    "Your comparison with the growth probability seems to be the wrong way round. The higher the probability, the more often an alga should spread.",
  "growth-probability-rounded":
    "A probability of one half acts like 0 or 1, so it or your random number seems to be a whole number. Both must keep their fractions.",
  "growth-drawn-more-than-once":
    "You seem to compare more than one random number with the probability for each alga. One random number per turn decides whether it spreads.",
  "algae-hardly-spread":
    "Your algae hardly ever spread, even with a probability of 1. Check that step grows them, that the setter stores the probability, and that you compare it with a random number between 0 and 1.",
  "algae-spread-all-round":
    "You seem to let an alga spread to each of its neighbours. It picks just one in a turn.",
  "new-algae-spread-at-once":
    "An alga that has just grown seems to be reached by the same loop, and to spread again. Only the algae that were there before the growing began should spread.",
  "algae-move":
    "Your algae seem to move as fish do. An alga that spreads stays in its own cell, and a new one grows beside it.",
  "algae-spread-onto-fish":
    "You seem to let algae spread without looking for a fish in the cell. A cell that holds a fish is not empty.",
} as const;

export type Misconception = keyof typeof HINTS;
