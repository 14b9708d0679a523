// Works out where the objects of one kind started, from where they were seen. An object may be hidden by another, but
// its expected position is never open water.

import { fail, type Figure } from "plumbline";
import { hint } from "../hints";
import { forCount, forEdges, forLooks, forSteps } from "./helpers";
import { type Cell, HEIGHT, type Kind, tally, WATER, WIDTH } from "./kinds";
import { mistakeInMotion } from "./motion";
import { expectLook } from "./symptoms";

type Frames = string[][];

interface Sighting extends Cell {
  frame: number;
}

/** Either the starting cells, or how to fail. Cells are numbered row by row. */
type Reading = { starts: number[] } | { explain: () => never };

/** The smallest set of objects that explains every frame, as the position of each one's last character in frame 1. */
export function startsOf(kind: Kind, frames: Frames): Cell[] {
  const plain = new Tracker(kind, frames, 0).read();
  let reading = plain;
  // To keep a long object off the left edge, main may bring it back a few columns in.
  for (let entry = 1; "explain" in reading && entry <= marginOf(kind); entry++) {
    reading = new Tracker(kind, frames, entry).read();
  }
  if ("starts" in reading)
    return reading.starts.map((cell) => ({ x: cell % WIDTH, y: Math.floor(cell / WIDTH) }));
  return (plain as { explain: () => never }).explain();
}

/**
 * The columns in which a long object overlaps the left edge. They are ignored here, since place-left-edge checks
 * them.
 */
function marginOf({ look }: Kind): number {
  return look.length > 1 ? look.length : 0;
}

class Tracker {
  private readonly margin: number;
  private readonly gaps = new Map<number, Sighting | undefined>();

  /** `entry` is the column at which an object comes back after leaving on the right. */
  constructor(
    private readonly kind: Kind,
    private readonly frames: Frames,
    private readonly entry: number,
  ) {
    this.margin = marginOf(kind);
  }

  read(): Reading {
    const candidateLists: number[][] = [];
    for (const sighting of this.sightings()) {
      const possible = this.possibleStarts(sighting);
      const steady = possible.filter((start) => !this.gapIn(start));
      if (steady.length === 0) return { explain: () => this.explain(sighting, possible) };
      candidateLists.push(steady);
    }
    const starts = smallestCover(candidateLists, this.kind.count);
    return starts ? { starts } : { explain: () => this.tooMany(this.frames.length - 1) };
  }

  /** Keeps only the first sighting of each character along each path, since later ones add nothing. */
  private sightings(): Sighting[] {
    const found: Sighting[] = [];
    const { kind, frames, margin } = this;
    for (const character of new Set(kind.look)) {
      const isKnown = new Uint8Array(WIDTH * HEIGHT);
      frames.forEach((rows, frame) => {
        for (let y = 0; y < HEIGHT; y++) {
          for (let x = rows[y].indexOf(character, margin); x >= 0; x = rows[y].indexOf(character, x + 1)) {
            const path = this.moved(x, y, -frame);
            if (!isKnown[path]) found.push({ frame, x, y });
            isKnown[path] = 1;
          }
        }
      });
    }
    return found.sort((a, b) => a.frame - b.frame || a.y - b.y || a.x - b.x);
  }

  /** A character may appear more than once in an object. */
  private possibleStarts({ frame, x, y }: Sighting): number[] {
    const { look } = this.kind;
    const starts: number[] = [];
    for (let index = 0; index < look.length; index++) {
      if (look[index] === this.frames[frame][y][x])
        starts.push(this.moved(x + look.length - 1 - index, y, -frame));
    }
    return starts;
  }

  private moved(x: number, y: number, steps: number): number {
    const { entry, kind } = this;
    return (
      modulo(y + kind.dy * steps, HEIGHT) * WIDTH + entry + modulo(x - entry + kind.dx * steps, WIDTH - entry)
    );
  }

  /** The first open water where an object from this start should be. */
  private gapIn(start: number): Sighting | undefined {
    if (!this.gaps.has(start)) {
      let gap: Sighting | undefined;
      for (let frame = 0; frame < this.frames.length && !gap; frame++) gap = this.gapAt(start, frame);
      this.gaps.set(start, gap);
    }
    return this.gaps.get(start);
  }

  private gapAt(start: number, frame: number): Sighting | undefined {
    const cell = this.moved(start % WIDTH, (start - (start % WIDTH)) / WIDTH, frame);
    const last = cell % WIDTH;
    const y = (cell - last) / WIDTH;
    for (let x = last; x > last - this.kind.look.length && x >= this.margin; x--) {
      if (this.frames[frame][y][x] === WATER) return { frame, x, y };
    }
    return undefined;
  }

  private explain(seen: Sighting, possible: number[]): never {
    const { name, look, count, motion } = this.kind;
    expectLook(this.kind, this.frames);
    const crowded = this.frames.findIndex((rows) => rows.join("").split(look).length - 1 > count);
    if (crowded >= 0) this.tooMany(crowded);

    const whole = possible.find((start) => !this.gapAt(start, seen.frame));
    if (whole === undefined)
      fail(
        `The ${name} should look like ${look}, but this one does not.`,
        this.figure(seen),
        forLooks(this.kind),
      );

    const gaps = this.frames.flatMap((_, frame) => this.gapAt(whole, frame) ?? []);
    const distance = ({ frame }: Sighting): number => Math.abs(frame - seen.frame - 0.1);
    const gap = gaps.reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest));
    const neighbour = gap.frame + (gap.frame > seen.frame ? -1 : 1);
    const cell = this.moved(whole % WIDTH, Math.floor(whole / WIDTH), neighbour);
    const known = { frame: neighbour, x: cell % WIDTH, y: Math.floor(cell / WIDTH) };
    const mistake = mistakeInMotion(this.kind, this.frames);
    const isEverywhere = mistake === "wrong-step" || mistake === "scatters-every-frame";
    fail(
      `In each frame the ${name} should ${motion}, and come back at the opposite edge. ` +
        `The one marked in frame ${known.frame + 1} ${gap.frame > known.frame ? "should then be at" : "should have come from"} the mark in frame ${gap.frame + 1}, but there is water.`,
      hint(mistake),
      isEverywhere ? forSteps(this.kind) : forEdges(this.kind),
      ...[known, gap].sort((a, b) => a.frame - b.frame).map((each) => this.figure(each)),
    );
  }

  private tooMany(frame: number): never {
    const { kind, frames } = this;
    fail(
      `The tank should hold ${tally(kind, kind.count)} (${kind.look}), but shows more.`,
      hint("wrong-number-of-objects"),
      forCount(kind),
      {
        label: `frame ${frame + 1}`,
        lines: frames[frame],
      },
    );
  }

  private figure({ frame, x, y }: Sighting): Figure {
    return { label: `frame ${frame + 1}`, lines: this.frames[frame], mark: { line: y, column: x } };
  }
}

/** The smallest set of at most `most` starts that contains one from each list of candidates. */
function smallestCover(candidateLists: number[][], most: number): number[] | undefined {
  if (candidateLists.length === 0) return [];
  if (most === 0) return undefined;
  let best: number[] | undefined;
  for (const start of candidateLists[0]) {
    const rest = smallestCover(
      candidateLists.filter((candidates) => !candidates.includes(start)),
      most - 1,
    );
    if (rest && (!best || rest.length + 1 < best.length)) best = [start, ...rest];
  }
  return best;
}

function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}
