import { WriteStream } from "node:tty";
import picocolors from "picocolors";
import wrapAnsi from "wrap-ansi";

export interface Style {
  colours: ReturnType<typeof picocolors.createColors>;
  /** Undefined where the reader is not a terminal: then no line is broken. */
  columns?: number;
}

export const PLAIN: Style = { colours: picocolors.createColors(false) };

/** Colour where there is a terminal that has it, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const hasColours =
    !NO_COLOR && (stream.isTTY || Boolean(FORCE_COLOR)) && WriteStream.prototype.hasColors.call(stream, 16);
  return {
    colours: picocolors.createColors(hasColours),
    columns: (stream.isTTY && stream.columns) || undefined,
  };
}

/** The style for what stands `indent` columns in. */
export function indented(style: Style, indent: number): Style {
  return { ...style, columns: style.columns && Math.max(style.columns - indent, 30) };
}

export function wrap(line: string, { columns }: Style): string[] {
  return columns ? wrapAnsi(line, columns, { hard: true }).split("\n") : [line];
}
