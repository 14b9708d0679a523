import type { WrongVersion } from "../../runner/misconceptions";
import { overriding } from "../../runner/override";
import type { Observed, Session } from "../../runner/session";
import { MAIN, type Signature } from "../../types/signature";

/** The same session, with a listener to each call and run. */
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

/** The reference's session, but for one method, whose calls go to a wrong version. That may be in another language. */
export function withVersionInPlace(right: Session, wrong: Session, version: WrongVersion): Session {
  const { required, signature: own } = version;
  const ofMain = required.name === MAIN ? wrong : right;
  return overriding(right, {
    program: ofMain.program,
    get requests() {
      return {
        made: right.requests.made + wrong.requests.made,
        answered: right.requests.answered + wrong.requests.answered,
      };
    },
    async call(signature, cases, watch, ...rest) {
      if (signature !== required) return right.call(signature, cases, watch, ...rest);
      const observed = await wrong.call(own, cases, watch, ...rest);
      // For a hint it is asked every case, also those after one on which it throws.
      if (observed.outcome === "threw" && cases.length > 1)
        await Promise.all(cases.map((args) => wrong.call(own, [args], watch)));
      return observed;
    },
    run: (signature, ...rest) =>
      signature === required ? wrong.run(own, ...rest) : right.run(signature, ...rest),
    resume: (...args) => ofMain.resume(...args),
    recover: async () => (await Promise.all([right.recover(), wrong.recover()])).every(Boolean),
    reload(...args) {
      right.reload(...args);
      wrong.reload(...args);
    },
  });
}
