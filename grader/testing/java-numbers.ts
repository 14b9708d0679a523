// The Java twin of numbers.ts, in the syntax of Java 11.

const METHODS = {
  sum: "public static int sum(int[] values) { int total = 0; for (int value : values) total += value; return total; }",
  mean: "public static double mean(double[] values) { double total = 0; for (double value : values) total += value; return total / values.length; }",
  reverse:
    "public static void reverse(int[] values) { int[] old = values.clone(); for (int i = 0; i < old.length; i++) values[i] = old[old.length - 1 - i]; }",
  greet: 'public static void greet(String name) { System.out.println("Hello, " + name + "!"); }',
  main: 'public static void main(String[] args) { while (true) { System.out.println("You rolled " + (Utility.randomInt(6) + 1)); Utility.pause(500); } }',
};

export type JavaChanges = Partial<Record<keyof typeof METHODS | "before" | "header" | "after", string>>;

/** Line 1 is `before` and the class's header, lines 2 to 6 are sum, mean, reverse, greet and main. */
export function javaNumbers(changes: JavaChanges = {}): string {
  const { before = "", header = "public class Numbers", after = "", ...methods } = changes;
  return [`${before}${header} {`, ...Object.values({ ...METHODS, ...methods }), "}", after, ""].join("\n");
}

/** A `sum` that returns this expression. */
export function sumAs(expression: string): string {
  return `public static int sum(int[] values) { return ${expression}; }`;
}
