// Plans a check's sequences: a few calls of each member, random walks, and filling and emptying a container.

import type { Signature } from "../../types/signature";
import { SequenceBuilder } from "./builder";
import { objectTypeOf } from "./catalogue";
import type { BuildContext, Variable } from "./context";
import { planGridFills } from "./grids";
import { findQueries } from "./queries";
import type { SequenceReference } from "./reference";
import { renumbered, type Sequence, type Step } from "./sequence";

const SCALES = [3, 5, 10, 100];
/** Past two and three doublings of an array that starts with room for 8 or 10. */
const FILL_COUNTS = [20, 24, 42, 35];
/** Small enough to force a container to grow, and large enough for one that cannot. */
const FILL_SCALES = [4, 50, 100];
const REFILLS = 5;
const MAX_FILLS = 8;
const MAX_WALK_LENGTH = 20;
const MAX_OBJECTS_IN_WALK = 4;
const ADDS = /^(add|push|put|insert|enqueue|offer)/;

/** Shortest first, without the steps on which the reference crashes. */
export async function generateSequences(
  blind: BuildContext,
  walks: number,
  reference: SequenceReference,
): Promise<Sequence[]> {
  const context = { ...blind, queries: await findQueries({ ...blind, copies: false }, reference) };
  const planner = new Planner(context);
  const sequences: Sequence[] = [];
  for (const steps of planner.plan(walks)) sequences.push(await reference.withoutAccidents(steps));
  // A value at the edge is kept only where the reference refuses it. Any other answer may be an accident.
  for (const steps of planner.edges()) {
    const sequence = await reference.withoutAccidents(steps);
    if (sequence.answers.at(-1)?.thrown) sequences.push(sequence);
  }
  return sequences
    .filter(({ steps }) => steps.length > 0)
    .map(({ steps, answers }) => ({ steps: renumbered(steps), answers }))
    .sort((a, b) => a.steps.length - b.steps.length);
}

class Planner {
  private readonly members: Signature[];
  private readonly mutators: Signature[];

  constructor(private readonly context: BuildContext) {
    this.members = context.catalogue.subject.filter(({ kind }) => kind !== "constructor");
    this.mutators = this.members.filter(({ key }) => !context.queries.has(key));
  }

  plan(walks: number): Step[][] {
    const { catalogue, dice } = this.context;
    const times = (count: number, plan: (builder: SequenceBuilder, index: number) => void): Step[][] =>
      Array.from({ length: count }, (_, index) => {
        const builder = new SequenceBuilder(this.context, SCALES[index % SCALES.length]);
        plan(builder, index);
        return builder.steps;
      });
    // A check of one function has nothing to walk through, so it gets that many single calls.
    const isOneFunction =
      !catalogue.subjectClass && catalogue.subject.every(({ name }) => name === catalogue.subject[0].name);
    const singles = catalogue.subject.flatMap((member) =>
      times(isOneFunction ? 2 * walks : SCALES.length, (builder, index) =>
        this.single(builder, member, index),
      ),
    );
    if (isOneFunction) return singles;
    return [
      ...singles,
      ...times(walks, (builder) => this.walk(builder, dice.between(4, MAX_WALK_LENGTH))),
      ...this.fills(),
      ...planGridFills(this.context),
    ];
  }

  /** For each whole-number parameter, calls in which it alone is just too small or too large. */
  edges(): Step[][] {
    const { catalogue } = this.context;
    const size = SCALES[0];
    return catalogue.subject
      .filter((member) => catalogue.takesOnlyCounts(member))
      .flatMap((member) =>
        member.parameters.flatMap((_, edgeAt) =>
          [-1, 0, size, size + 1].map((edge) => {
            const builder = new SequenceBuilder(this.context, size);
            const on = member.kind === "instance" ? builder.createOfSize(member.module, size) : undefined;
            builder.callWith(
              member,
              member.parameters.map((_, at) => (at === edgeAt ? edge : 1)),
              on,
            );
            return builder.steps;
          }),
        ),
      );
  }

  /** One call of a member, after a few changes. */
  private single(builder: SequenceBuilder, member: Signature, index: number): void {
    const { catalogue, dice } = this.context;
    const on = member.kind === "instance" ? this.start(builder) : undefined;
    const mutators =
      member.kind === "constructor" ? [] : this.mutators.filter(({ kind }) => kind === member.kind);
    for (let left = mutators.length > 0 ? index % 4 : 0; left > 0; left--)
      builder.call(dice.pick(mutators), on);
    const count = builder.steps.length;
    const result = builder.callAndObserve(member, on);
    if (result && catalogue.isOnlyReturned(result.type)) {
      const members = catalogue.membersOf(result.type, result.module);
      for (let left = members.length > 0 ? index % MAX_WALK_LENGTH : 0; left > 0; left--)
        builder.callAndObserve(dice.pick(members), result);
      builder.observe(result);
    }
    // It may have changed its arguments.
    for (const object of builder.objectsPassedSince(count)) builder.observe(object, true);
    this.observe(builder, on);
  }

  /** Random calls. Some walks have two objects, which must not share their state. */
  private walk(builder: SequenceBuilder, length: number): void {
    const { catalogue, dice } = this.context;
    const objects = [this.start(builder), ...(dice.chance(0.3) ? [this.start(builder)] : [])];
    for (let left = length; left > 0 && this.members.length > 0; left--) {
      const member = dice.pick(this.mutators.length > 0 && dice.chance(0.4) ? this.mutators : this.members);
      const result = builder.callAndObserve(member, this.ownerOf(member, dice.pick(objects)));
      // An immutable object's methods return new ones, on which the walk goes on.
      if (
        result?.type.kind === "class" &&
        result.type.name === catalogue.subjectClass &&
        objects.length < MAX_OBJECTS_IN_WALK
      )
        objects.push(result);
    }
    for (const object of objects) this.observe(builder, object);
  }

  /** Each mutator fills an object at least once, and each empties one, unless there are very many. */
  private fills(): Step[][] {
    const { dice } = this.context;
    const withArguments = this.mutators.filter(({ parameters }) => parameters.length > 0);
    const fillers = withArguments.length > 0 ? withArguments : this.mutators;
    const pairs = fillers.flatMap((fill) => {
      const others = this.mutators.filter((each) => each !== fill);
      const takers = others.filter(
        (each) =>
          !fillers.includes(each) || each.returns.kind !== "void" || /^(remove|delete)/.test(each.name),
      );
      return (takers.length > 0 ? takers : others.length > 0 ? others : [fill]).map((empty) => ({
        fill,
        empty,
      }));
    });
    const count = pairs.length === 0 ? 0 : Math.max(Math.min(pairs.length, MAX_FILLS), FILL_COUNTS.length);
    const order = dice
      .shuffled(pairs)
      .sort((a, b) => Number(ADDS.test(b.fill.name)) - Number(ADDS.test(a.fill.name)));
    return Array.from({ length: count }, (_, index) => {
      const builder = new SequenceBuilder(this.context, FILL_SCALES[index % FILL_SCALES.length]);
      this.fillAndEmpty(
        builder,
        order[index % order.length],
        FILL_COUNTS[index % FILL_COUNTS.length],
        index % 2 === 1,
      );
      return builder.steps;
    });
  }

  private fillAndEmpty(
    builder: SequenceBuilder,
    { fill, empty }: Record<"fill" | "empty", Signature>,
    count: number,
    startsMixed: boolean,
  ): void {
    const { dice, queries } = this.context;
    const on = this.start(builder);
    const readOnly = this.members.filter(({ key, returns }) => queries.has(key) && !objectTypeOf(returns));
    const repeat = (times: number, member: () => Signature, choice: "new" | "earlier" | "mixed"): void => {
      for (let left = times; left > 0; left--) {
        const chosen = member();
        builder.call(chosen, this.ownerOf(chosen, on), choice);
        const query = readOnly.length > 0 && dice.chance(0.4) && dice.pick(readOnly);
        if (query) builder.call(query, this.ownerOf(query, on));
      }
      this.observe(builder, on);
    };
    // A circular buffer goes wrong when it must grow while its contents wrap round.
    if (startsMixed) repeat(7, () => (dice.chance(0.6) ? fill : dice.pick(this.mutators)), "mixed");
    repeat(count, () => fill, "new");
    repeat(count + (startsMixed ? 8 : 1), () => empty, "earlier");
    // An array that shrinks each time it is emptied may end up with no room at all.
    for (let left = REFILLS; left > 0; left--) {
      builder.call(fill, this.ownerOf(fill, on), "new");
      builder.call(empty, this.ownerOf(empty, on), "earlier");
    }
    repeat(3, () => fill, "new");
  }

  private start(builder: SequenceBuilder): Variable | undefined {
    const { subjectClass } = this.context.catalogue;
    return subjectClass === undefined ? undefined : builder.create(subjectClass);
  }

  private ownerOf({ kind }: Signature, object: Variable | undefined): Variable | undefined {
    return kind === "instance" ? object : undefined;
  }

  private observe(builder: SequenceBuilder, object: Variable | undefined): void {
    if (object) builder.observe(object);
    const statics = this.members.filter(
      ({ kind, key, parameters }) =>
        kind === "static" && parameters.length === 0 && this.context.queries.has(key),
    );
    for (const member of statics) builder.call(member);
  }
}
