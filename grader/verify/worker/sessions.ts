import { MAIN, type Signature } from "../../types/signature";
import type { Observed, Session, WrongVersion } from "../../runner/session";
import { overriding } from "../../runner/override";

/** The same session, with a listener to each call and run. */
export function overheard(
  session: Session,
  hear: (observed: Observed, signature: Signature) => void,
): Session {
  const heard = async (signature: Signature, observed: Promise<Observed>): Promise<Observed> => {
    hear(await observed, signature);
    return observed;
  };
  return overriding(session, {
    call: (signature, ...rest) => heard(signature, session.call(signature, ...rest)),
    run: (signature, ...rest) => heard(signature, session.run(signature, ...rest)),
  });
}

/** The reference's session, but for one method, whose calls go to a wrong version. That may be in another language. */
export function withVersionInPlace(right: Session, wrong: Session, version: WrongVersion): Session {
  const { standsFor, signature: own } = version;
  const ofMain = standsFor.name === MAIN ? wrong : right;
  return overriding(right, {
    program: ofMain.program,
    get requests() {
      return {
        made: right.requests.made + wrong.requests.made,
        answered: right.requests.answered + wrong.requests.answered,
      };
    },
    async call(signature, cases, watch, ...rest) {
      if (signature !== standsFor) return right.call(signature, cases, watch, ...rest);
      const observed = await wrong.call(own, cases, watch, ...rest);
      // For a hint it is asked every case, also those after one on which it throws.
      if (observed.outcome === "threw" && cases.length > 1)
        await Promise.all(cases.map((args) => wrong.call(own, [args], watch)));
      return observed;
    },
    run: (signature, ...rest) =>
      signature === standsFor ? wrong.run(own, ...rest) : right.run(signature, ...rest),
    resume: (...args) => ofMain.resume(...args),
    recover: async () => (await Promise.all([right.recover(), wrong.recover()])).every(Boolean),
    reload(...args) {
      right.reload(...args);
      wrong.reload(...args);
    },
  });
}
