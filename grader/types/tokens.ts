/** Thrown for text that is not a declaration. */
export class ParseError extends Error {}

/** A name that is no type of ours, or none of the assignment's. */
export class UnknownType extends ParseError {
  constructor(readonly typeName: string) {
    super(`${typeName} is not a type`);
  }
}

const TOKEN = /\.\.\.|\[\s*\]|[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*|\S/gu;

/** Reads a Java declaration, one token at a time. */
export class Tokens {
  private readonly rest: string[];

  constructor(text: string) {
    this.rest = (text.match(TOKEN) ?? []).map((token) => token.replace(/\s/g, ""));
  }

  peek(ahead = 0): string | undefined {
    return this.rest.at(ahead);
  }

  /** Takes the next token if it is one of these. */
  take(...options: string[]): string | undefined {
    return options.includes(this.rest[0]) ? this.rest.shift() : undefined;
  }

  expect(token: string): void {
    if (!this.take(token)) throw new ParseError(`expected ${token}`);
  }

  name(): string {
    if (!/^[\p{L}_$]/u.test(this.rest[0] ?? "")) throw new ParseError("expected a name");
    return this.rest.shift()!;
  }

  /** One or more items, with commas between them. */
  list<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.take(",")) items.push(read());
    return items;
  }

  expectEnd(): void {
    this.take(";");
    if (this.rest.length > 0) throw new ParseError(`unexpected ${this.rest[0]}`);
  }
}

/** A type as it is written, before its names are looked up. An array is named "[]", and a nullable type "?". */
export interface TypeSyntax {
  name: string;
  arguments: TypeSyntax[];
}

export interface TypeParameter {
  name: string;
  bound?: TypeSyntax;
}

export function readTypeSyntax(tokens: Tokens): TypeSyntax {
  if (tokens.take("?"))
    return tokens.take("extends", "super") ? readTypeSyntax(tokens) : { name: "Object", arguments: [] };
  let type: TypeSyntax = { name: tokens.name(), arguments: [] };
  if (tokens.take("<")) {
    type.arguments = tokens.list(() => readTypeSyntax(tokens));
    tokens.expect(">");
  }
  for (let name = tokens.take("[]", "?"); name; name = tokens.take("[]", "?"))
    type = { name, arguments: [type] };
  return type;
}

/** Reads `<K extends Comparable<K>, V>`, if it comes next. */
export function readTypeParameters(tokens: Tokens): TypeParameter[] {
  if (!tokens.take("<")) return [];
  const parameters = tokens.list((): TypeParameter => {
    const name = tokens.name();
    if (!tokens.take("extends")) return { name };
    const bound = readTypeSyntax(tokens);
    while (tokens.take("&")) readTypeSyntax(tokens);
    return { name, bound };
  });
  tokens.expect(">");
  return parameters;
}

export interface ParameterSyntax {
  name: string;
  type: TypeSyntax;
  isRest: boolean;
}

/** Reads a list of parameters, with its brackets. */
export function readParameters(tokens: Tokens): ParameterSyntax[] {
  tokens.expect("(");
  if (tokens.take(")")) return [];
  const parameters = tokens.list((): ParameterSyntax => {
    tokens.take("final");
    const type = readTypeSyntax(tokens);
    const isRest = tokens.take("...") !== undefined;
    const name = tokens.name();
    const isArray = isRest || tokens.take("[]");
    return { name, type: isArray ? { name: "[]", arguments: [type] } : type, isRest };
  });
  tokens.expect(")");
  return parameters;
}

export function readModifiers(tokens: Tokens): string[] {
  const modifier = tokens.take("public", "static", "abstract", "final", "default");
  return modifier ? [modifier, ...readModifiers(tokens)] : [];
}
