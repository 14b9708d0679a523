import type { WrongVersion } from "../../runner/misconceptions";
import { overriding } from "../../runner/override";
import type { Observed, Session } from "../../runner/session";
import { MAIN, type Signature } from "../../types/signature";

/** Wraps a session, to report the result of every call and run. */
export function withListener(
  session: Session,
  listener: (observed: Observed, signature: Signature) => void,
): Session {
  const report = async (signature: Signature, observed: Promise<Observed>): Promise<Observed> => {
    listener(await observed, signature);
    return observed;
  };
  return overriding(session, {
    call: (signature, ...rest) => report(signature, session.call(signature, ...rest)),
    run: (signature, ...rest) => report(signature, session.run(signature, ...rest)),
  });
}

/** Sends the calls of one method to a wrong version, which may be in another language, and all others to the reference. */
export function withVersionInPlace(right: Session, wrong: Session, version: WrongVersion): Session {
  const { required, signature: own } = version;
  const mainSession = required.name === MAIN ? wrong : right;
  return overriding(right, {
    program: mainSession.program,
    get requests() {
      return {
        made: right.requests.made + wrong.requests.made,
        answered: right.requests.answered + wrong.requests.answered,
      };
    },
    async call(signature, cases, watch, ...rest) {
      if (signature !== required) return right.call(signature, cases, watch, ...rest);
      const observed = await wrong.call(own, cases, watch, ...rest);
      // To give a hint it must run on every case, including those after one that throws.
      if (observed.outcome === "threw" && cases.length > 1)
        await Promise.all(cases.map((args) => wrong.call(own, [args], watch)));
      return observed;
    },
    run: (signature, ...rest) =>
      signature === required ? wrong.run(own, ...rest) : right.run(signature, ...rest),
    resume: (...args) => mainSession.resume(...args),
    recover: async () => (await Promise.all([right.recover(), wrong.recover()])).every(Boolean),
    reload(...args) {
      right.reload(...args);
      wrong.reload(...args);
    },
  });
}
