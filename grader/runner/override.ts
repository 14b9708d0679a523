import type { Session } from "./session";

/** The same session, with some of its members replaced. */
export function overriding(session: Session, overrides: Partial<Session>): Session {
  return new Proxy(session, {
    get(_, key) {
      const member: unknown = Reflect.get(key in overrides ? overrides : session, key);
      return typeof member === "function" ? (member.bind(session) as unknown) : member;
    },
  });
}
