import { WriteStream } from "node:tty";
import picocolors from "picocolors";
import wrapAnsi from "wrap-ansi";

export interface Style {
  colours: ReturnType<typeof picocolors.createColors>;
  /** Undefined if the output is not a terminal. Lines are then not wrapped. */
  columns?: number;
}

export const PLAIN: Style = { colours: picocolors.createColors(false) };

/** Uses colour if the terminal supports it, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const hasColours =
    !NO_COLOR && (stream.isTTY || Boolean(FORCE_COLOR)) && WriteStream.prototype.hasColors.call(stream, 16);
  return {
    colours: picocolors.createColors(hasColours),
    columns: (stream.isTTY && stream.columns) || undefined,
  };
}

/** The style for text that is indented by this many columns. */
export function indented(style: Style, indent: number): Style {
  return { ...style, columns: style.columns && Math.max(style.columns - indent, 30) };
}

export function wrap(line: string, { columns }: Style): string[] {
  return columns ? wrapAnsi(line, columns, { hard: true }).split("\n") : [line];
}
